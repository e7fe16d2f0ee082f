import re

from flask import Flask, redirect, request

app = Flask(__name__)


@app.route("/language")
def language():
    back = request.args.get("back", "")  # @source
    if not re.fullmatch(r"/[a-z]*", back):
        back = "/"
    response = redirect(back)  # @sink
    response.headers["Content-Language"] = "en"
    return response


if __name__ == "__main__":
    app.run(port=8080)
