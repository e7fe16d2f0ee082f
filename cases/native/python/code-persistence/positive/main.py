from flask import Flask, request

app = Flask(__name__)
formulas = {"shipping": "weight * 3", "handling": "weight + 2"}


@app.route("/shipping", methods=["POST"])
def set_shipping():
    formulas["shipping"] = request.form["formula"]  # @source
    return "", 204


@app.route("/quote")
def quote():
    price = eval(formulas["shipping"], {"weight": 4})  # @sink
    return {"price": price}


if __name__ == "__main__":
    app.run(port=8080)
