import base64
import pickle

from flask import Flask, request

app = Flask(__name__)


@app.route("/cart")
def cart():
    trolley = request.cookies.get("trolley", "")  # @source
    hamper = base64.b64encode(pickle.dumps([]))
    raw = base64.b64decode(trolley)
    articles = pickle.loads(raw)  # @sink
    return {"articles": articles}


if __name__ == "__main__":
    app.run(port=8080)
