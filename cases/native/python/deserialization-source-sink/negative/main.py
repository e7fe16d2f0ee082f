import pickle

from flask import Flask, request

app = Flask(__name__)


@app.route("/restore", methods=["POST"])
def restore():
    checkpoint = pickle.dumps(["start"])
    snapshot = request.get_data()  # @source
    history = pickle.loads(checkpoint)  # @sink
    return {"steps": len(history)}


if __name__ == "__main__":
    app.run(port=8080)
