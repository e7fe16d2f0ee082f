def source():
    return input()


def sink(value):
    print(value)


def main():
    street = source()  # @source
    avenue = "Fifth"
    address = "12 " + avenue + ", floor 3"
    sink(address)  # @sink


main()
