from helper import headline


def source():
    return input()


def sink(value):
    print(value)


def main():
    word = source()  # @source
    line = headline("daily", word)
    sink(line)  # @sink


main()
