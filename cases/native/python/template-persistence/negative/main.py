from flask import Flask, request
from jinja2 import DictLoader, Environment

app = Flask(__name__)
texts = {"invitation": "Join us on {{ day }}", "farewell": "See you on {{ day }}"}
mailer = Environment(loader=DictLoader(texts), autoescape=True)


@app.route("/invitation", methods=["POST"])
def edit_invitation():
    texts["invitation"] = request.form["text"]  # @source
    return "", 204


@app.route("/mail")
def mail():
    template = mailer.get_template("farewell")  # @sink
    return {"mail": template.render(day="Friday")}  # @sink


if __name__ == "__main__":
    app.run(port=8080)
