from flask import Flask, render_template_string, request

app = Flask(__name__)


@app.route("/welcome")
def welcome():
    member = request.args.get("member", "")  # @source
    page = "<p>Welcome back, {{ member }}</p>"  # @sink
    return render_template_string(page, member=member)  # @sink


if __name__ == "__main__":
    app.run(port=8080)
