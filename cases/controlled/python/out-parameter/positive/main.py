def source():
    return input()


def sink(value):
    print(value)


def collect(target, item):
    target.append(item)


def main():
    fruits = []
    grains = []
    collect(fruits, "pear")
    collect(grains, source())  # @source
    sink(grains[0])  # @sink


main()
