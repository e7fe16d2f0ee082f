import os


def source():
    return input()


def sink(value):
    print(value)


def main():
    setting = source()  # @source
    theme = os.getenv(setting, "palette")
    sink(theme)  # @sink


main()
