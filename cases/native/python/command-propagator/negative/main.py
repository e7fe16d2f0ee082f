import os


def main():
    program = "uname"
    utility = os.environ["UTILITY"]  # @source
    command = os.path.join("/usr/bin", program)
    os.system(command)  # @sink


if __name__ == "__main__":
    main()
