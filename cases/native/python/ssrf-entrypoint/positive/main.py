import http.client

from flask import Flask, request

app = Flask(__name__)


@app.route("/version")
def version():
    node = "127.0.0.1:8098"
    peer = request.headers["X-Peer"]  # @source
    connection = http.client.HTTPConnection(peer, timeout=5)  # @sink
    connection.request("GET", "/version")  # @sink
    return {"version": connection.getresponse().read().decode()}


if __name__ == "__main__":
    app.run(port=8080)
