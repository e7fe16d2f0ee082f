def source():
    return input()


def sink(value):
    print(value)


def main():
    style = {}
    style["font"] = source()  # @source
    style["border"] = "thin"
    sink(style["font"])  # @sink


main()
