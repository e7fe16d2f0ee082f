from flask import Flask, request

app = Flask(__name__)


@app.route("/calculate")
def calculate():
    formula = "6 * 7"
    expression = request.args["expression"]  # @source
    answer = eval(formula)  # @sink
    return {"answer": answer}


if __name__ == "__main__":
    app.run(port=8080)
