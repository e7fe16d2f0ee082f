import os

from flask import Flask, request, send_file

app = Flask(__name__)


@app.route("/download")
def download():
    manual = request.args["manual"]  # @source
    leaflet = "intro.txt"
    location = os.path.join(os.getcwd(), "manuals", leaflet)  # @sink
    return send_file(location, as_attachment=True)  # @sink


if __name__ == "__main__":
    app.run(port=8080)
