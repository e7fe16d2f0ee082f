def source():
    return input()


def sink(value):
    print(value)


def describe():
    colour = source()  # @source
    shade = "amber"
    return colour


def main():
    sink(describe())  # @sink


main()
