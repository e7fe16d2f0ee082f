import base64
import os


def main():
    action = os.environ["ACTION"]  # @source
    routine = "date"
    encoded = base64.b64encode(action.encode())
    decoded = base64.b64decode(encoded).decode()
    os.system(decoded)  # @sink


if __name__ == "__main__":
    main()
