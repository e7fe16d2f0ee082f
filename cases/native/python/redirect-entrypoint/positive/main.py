from flask import Flask, Response, request, url_for

app = Flask(__name__)


@app.route("/")
def index():
    return "Front page"


@app.route("/dismiss")
def dismiss():
    start = url_for("index")
    previous = request.referrer or "/"  # @source
    return Response(status=302, headers={"Location": previous})  # @sink


if __name__ == "__main__":
    app.run(port=8080)
