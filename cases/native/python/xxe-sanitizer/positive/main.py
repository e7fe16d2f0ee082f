from defusedxml import ElementTree
from flask import Flask, request
from lxml import etree

app = Flask(__name__)


@app.route("/contacts", methods=["POST"])
def contacts():
    card = request.form["card"]  # @source
    text = card
    contact = etree.XML(text, etree.XMLParser(resolve_entities=True))  # @sink
    return {"name": contact.findtext("name")}


if __name__ == "__main__":
    app.run(port=8080)
