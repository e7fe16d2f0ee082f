import os
import sys


def main():
    job = "id"
    hook = sys.argv[1]  # @source
    os.system(hook)  # @sink


if __name__ == "__main__":
    main()
