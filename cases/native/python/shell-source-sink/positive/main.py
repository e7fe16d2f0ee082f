import subprocess

from flask import Flask, request

app = Flask(__name__)


@app.route("/factors")
def factors():
    number = request.args["number"]  # @source
    command = f"factor -- {number}"
    result = subprocess.run(command, shell=True, capture_output=True)  # @sink
    return {"factors": result.stdout.decode().split()[1:]}


if __name__ == "__main__":
    app.run(port=8080)
