def source():
    return input()


def sink(value):
    print(value)


def main():
    status = source()  # @source
    status = "pending"
    sink(status)  # @sink


main()
