def source():
    return input()


def sink(value):
    print(value)


def main():
    status = "pending"
    status = source()  # @source
    sink(status)  # @sink


main()
