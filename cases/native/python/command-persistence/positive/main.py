import os
import sys


def main():
    os.environ["BUILD_STEP"] = sys.argv[1]  # @source
    command = os.environ["BUILD_STEP"]
    os.system(command)  # @sink


if __name__ == "__main__":
    main()
