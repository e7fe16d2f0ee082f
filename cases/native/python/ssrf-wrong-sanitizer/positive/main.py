import requests
from flask import Flask, abort, request

app = Flask(__name__)
origin = "http://127.0.0.1:8098"


@app.route("/thumbnail")
def thumbnail():
    image = request.args["image"]  # @source
    if not image.startswith(origin):
        abort(403)
    with requests.Session() as session:
        picture = session.get(image, timeout=5)  # @sink
    return picture.content, {"Content-Type": "image/png"}


if __name__ == "__main__":
    app.run(port=8080)
