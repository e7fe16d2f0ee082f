from helper import headline


def source():
    return input()


def sink(value):
    print(value)


def main():
    word = source()  # @source
    line = headline(word, "daily")
    sink(line)  # @sink


main()
