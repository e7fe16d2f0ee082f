from flask import Flask, redirect, request

app = Flask(__name__)


@app.route("/continue")
def proceed():
    onward = request.args.get("next", "/")  # @source
    landing = "/dashboard"
    return redirect(landing)  # @sink


if __name__ == "__main__":
    app.run(port=8080)
