from flask import Flask, request
from sqlalchemy import create_engine, text

app = Flask(__name__)
engine = create_engine("sqlite:///library.db")


@app.route("/books", methods=["POST"])
def books():
    genre = request.form["genre"]  # @source
    shelf = "poetry"
    conditions = ["listed = 1"]
    conditions.append("section = '{}'".format(genre))
    query = text("SELECT title FROM books WHERE " + " AND ".join(conditions))  # @sink
    with engine.connect() as connection:
        result = connection.execute(query)  # @sink
        return [row.title for row in result]


if __name__ == "__main__":
    app.run(port=8080)
