import os

from flask import Flask, request

app = Flask(__name__)


@app.route("/logs")
def logs():
    name = request.args.get("name", "")  # @source
    filename = "logs/" + os.path.basename(name)  # @sink
    with open(filename) as log:  # @sink
        return {"lines": log.readlines()}


if __name__ == "__main__":
    app.run(port=8080)
