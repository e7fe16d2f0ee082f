import sqlite3

from flask import Flask, request

app = Flask(__name__)
app.config.update(team="support", queue="billing")


@app.route("/queue", methods=["POST"])
def choose_queue():
    app.config["queue"] = request.form["name"]  # @source
    return "", 204


@app.route("/tickets")
def tickets():
    owner = app.config["queue"]
    lookup = "SELECT subject FROM tickets WHERE owner = '" + owner + "'"  # @sink
    matches = sqlite3.connect("desk.db").execute(lookup)  # @sink
    return matches.fetchall()


if __name__ == "__main__":
    app.run(port=8080)
