import os


def main():
    task = os.environ["TASK"]  # @source
    step = "id"
    os.system(step)  # @sink


if __name__ == "__main__":
    main()
