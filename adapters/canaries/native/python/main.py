import hashlib
import os
import pickle
import subprocess

from flask import Flask, request

app = Flask(__name__)


@app.route("/run")
def run():
    text = request.args["text"]
    os.system(text)  # @sink
    subprocess.call(text, shell=True)  # @sink
    eval(text)  # @sink
    pickle.loads(request.data)  # @sink
    return hashlib.md5(request.data).hexdigest()  # @sink
