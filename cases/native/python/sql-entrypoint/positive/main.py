import sqlite3

from flask import Flask

app = Flask(__name__)


@app.route("/articles/<string:number>")
def article(number):  # @source
    connection = sqlite3.connect("news.db")
    sql = f"SELECT body FROM articles WHERE published AND id = {number}"  # @sink
    found = connection.execute(sql)  # @sink
    return {"article": found.fetchone()}


if __name__ == "__main__":
    app.run(port=8080)
