def source():
    return input()


def sink(value):
    print(value)


def describe():
    colour = source()  # @source
    shade = "amber"
    return shade


def main():
    sink(describe())  # @sink


main()
