import os
import shutil
from urllib.parse import quote, unquote


def main():
    snapshot = os.environ["SNAPSHOT"]  # @source
    backup = "nightly.csv"
    token = quote(backup)
    destination = f"exports/{unquote(token)}"  # @sink
    shutil.copy("ledger.csv", destination)  # @sink


if __name__ == "__main__":
    main()
