from flask import Flask, request
from jinja2 import Environment

app = Flask(__name__)
environment = Environment(autoescape=True)  # @sink
header = environment.from_string("<header>Signed in as {{ nickname }}</header>")


@app.route("/home")
def home():
    nickname = request.cookies.get("nickname", "")  # @source
    return header.render(nickname=nickname)  # @sink


if __name__ == "__main__":
    app.run(port=8080)
