from pathlib import Path

from flask import Flask

app = Flask(__name__)


@app.route("/receipts/<uuid:reference>")
def receipt(reference):  # @source
    document = Path(f"receipts/{reference}.txt")  # @sink
    contents = document.read_text()  # @sink
    return {"receipt": contents}


if __name__ == "__main__":
    app.run(port=8080)
