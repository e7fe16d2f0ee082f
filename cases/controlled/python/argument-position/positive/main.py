def source():
    return input()


def sink(value):
    print(value)


def choose(opening, closing):
    return closing


def main():
    phrase = source()  # @source
    chosen = choose("regards", phrase)
    sink(chosen)  # @sink


main()
