import sqlite3

from flask import Flask, request

app = Flask(__name__)


@app.route("/members")
def members():
    surname = request.args.get("surname", "")  # @source
    literal = surname.replace("'", "\\'")
    store = sqlite3.connect("club.db")
    selection = f"SELECT phone FROM members WHERE surname = '{literal}'"  # @sink
    phones = store.execute(selection)  # @sink
    return {"phones": [phone for (phone,) in phones]}


if __name__ == "__main__":
    app.run(port=8080)
