def source():
    return input()


def sink(value):
    print(value)


def main():
    inlet = "valve"
    feed = source()  # @source
    stage = ""
    outlet = ""
    for _ in range(3):
        outlet = stage
        stage = feed
    sink(outlet)  # @sink


main()
