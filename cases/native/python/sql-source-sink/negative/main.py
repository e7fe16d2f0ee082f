import sqlite3

from flask import Flask, request

app = Flask(__name__)


@app.route("/products")
def products():
    brand = request.args["brand"]  # @source
    cursor = sqlite3.connect("shop.db").cursor()
    query = "SELECT name FROM products WHERE brand = ?"  # @sink
    cursor.execute(query, (brand,))  # @sink
    return cursor.fetchall()


if __name__ == "__main__":
    app.run(port=8080)
