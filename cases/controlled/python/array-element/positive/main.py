def source():
    return input()


def sink(value):
    print(value)


def main():
    lanes = ["slow", "middle", "fast"]
    lanes[2] = source()  # @source
    sink(lanes[2])  # @sink


main()
