import configparser
from pathlib import Path

from flask import Flask, request

app = Flask(__name__)
options = configparser.ConfigParser(interpolation=None)
options["files"] = {"journal": "journal.txt", "draft": "draft.txt"}


@app.route("/draft", methods=["POST"])
def name_draft():
    options.set("files", "draft", request.form["name"])  # @source
    return "", 204


@app.route("/save", methods=["POST"])
def save():
    target = Path("notes", options.get("files", "draft"))  # @sink
    target.write_text("saved")  # @sink
    return "", 204


if __name__ == "__main__":
    app.run(port=8080)
