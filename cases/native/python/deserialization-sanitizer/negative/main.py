import yaml
from flask import Flask, request

app = Flask(__name__)


@app.route("/pipeline", methods=["POST"])
def pipeline():
    definition = request.form["definition"]  # @source
    stages = yaml.load(definition, Loader=yaml.SafeLoader)  # @sink
    return {"stages": stages}


if __name__ == "__main__":
    app.run(port=8080)
