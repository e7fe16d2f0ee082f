from flask import Flask, redirect, request

app = Flask(__name__)


@app.route("/checkout", methods=["POST"])
def checkout():
    basket = "/basket/"
    shop = request.form["shop"]  # @source
    base = basket.rstrip("/")
    return redirect("{}/thanks?paid={}".format(base, 1), code=303)  # @sink


if __name__ == "__main__":
    app.run(port=8080)
