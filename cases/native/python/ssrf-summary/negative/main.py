import os
from urllib.parse import urlsplit, urlunsplit
from urllib.request import urlopen


def main():
    registry = os.environ["REGISTRY"]  # @source
    depot = "http://127.0.0.1:8098/packages"
    parts = urlsplit(depot)
    download = urlopen(urlunsplit(parts), timeout=5)  # @sink
    print(download.status)


if __name__ == "__main__":
    main()
