def source():
    return input()


def sink(value):
    print(value)


def main():
    city = source()  # @source
    region = "north"
    sink(region)  # @sink


main()
