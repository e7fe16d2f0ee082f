def source():
    return input()


def sink(value):
    print(value)


def main():
    unit = "litres"
    measure = source()  # @source
    reading = f"{40:>4} {measure} left"
    sink(reading)  # @sink


main()
