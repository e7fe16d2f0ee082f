import subprocess

from flask import Flask, request

app = Flask(__name__)


@app.route("/archive", methods=["POST"])
def archive():
    folder = "reports"
    directory = request.form["directory"]  # @source
    words = ["tar", "-cf", "backup.tar"]
    words.append(directory)
    process = subprocess.Popen(" ".join(words), shell=True)  # @sink
    return {"status": process.wait()}


if __name__ == "__main__":
    app.run(port=8080)
