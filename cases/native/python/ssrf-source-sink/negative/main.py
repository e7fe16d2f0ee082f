import requests
from flask import Flask, request

app = Flask(__name__)


@app.route("/probe")
def probe():
    website = request.args["website"]  # @source
    mirror = "http://127.0.0.1:8098/health"
    reply = requests.get(mirror, timeout=5)  # @sink
    return {"status": reply.status_code}


if __name__ == "__main__":
    app.run(port=8080)
