import io
import pickle
import sys


def main():
    weights = io.BytesIO()
    biases = io.BytesIO()
    weights.write(sys.stdin.buffer.read())  # @source
    biases.write(pickle.dumps([0.5, 0.25]))
    layer = biases
    layer.seek(0)
    print(pickle.load(layer))  # @sink


if __name__ == "__main__":
    main()
