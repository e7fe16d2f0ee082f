from flask import Flask, make_response, request

app = Flask(__name__)


@app.route("/greet")
def greet():
    guest = "friend"
    visitor = request.args.get("visitor", "")  # @source
    return make_response(f"<h1>Hello, {visitor}</h1>")  # @sink


if __name__ == "__main__":
    app.run(port=8080)
