from flask import Flask, request
from lxml import etree

app = Flask(__name__)


@app.route("/playlists", methods=["POST"])
def playlists():
    body = request.stream  # @source
    parser = etree.XMLParser(no_network=True, resolve_entities=False)  # @sink
    playlist = etree.parse(body, parser)  # @sink
    return {"tracks": [track.text for track in playlist.iter("track")]}


if __name__ == "__main__":
    app.run(port=8080)
