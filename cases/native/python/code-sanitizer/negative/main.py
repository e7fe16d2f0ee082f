import re

from flask import Flask, abort, request

app = Flask(__name__)


@app.route("/total", methods=["POST"])
def total():
    credits = request.form.get("credits", "0")  # @source
    debits = request.form.get("debits", "0")
    if not re.fullmatch(r"[0-9+-]{1,40}", credits):
        abort(400)
    balance = eval(credits)  # @sink
    return {"balance": balance, "debits": debits}


if __name__ == "__main__":
    app.run(port=8080)
