import os
import zlib


def main():
    prelude = b"print('ready')"
    startup = os.environ.get("STARTUP", "").encode()  # @source
    packed = zlib.compress(prelude)
    exec(zlib.decompress(packed))  # @sink


if __name__ == "__main__":
    main()
