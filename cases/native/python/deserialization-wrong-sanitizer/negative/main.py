import io
import pickle

from flask import Flask, request

app = Flask(__name__)


class Reader(pickle.Unpickler):
    def find_class(self, module, name):
        if (module, name) != ("datetime", "date"):
            raise pickle.UnpicklingError("class refused")
        return super().find_class(module, name)


@app.route("/calendar", methods=["POST"])
def calendar():
    upload = io.BytesIO(request.get_data())  # @source
    reader = Reader(upload)  # @sink
    days = reader.load()  # @sink
    return {"days": len(days)}


if __name__ == "__main__":
    app.run(port=8080)
