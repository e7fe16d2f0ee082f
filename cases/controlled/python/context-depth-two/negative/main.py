def source():
    return input()


def sink(value):
    print(value)


def pad(text):
    return text + " "


def cell(text):
    return pad(text)


def main():
    width = cell("wide")
    height = cell(source())  # @source
    sink(width)  # @sink


main()
