from flask import Flask, request

app = Flask(__name__)


@app.route("/rules", methods=["POST"])
def apply_rule():
    rule = request.get_json()["rule"]  # @source
    policy = "discount = 5"
    program = compile(policy, "<rule>", "exec")  # @sink
    variables = {"discount": 0}
    exec(program, variables)  # @sink
    return {"discount": variables["discount"]}


if __name__ == "__main__":
    app.run(port=8080)
