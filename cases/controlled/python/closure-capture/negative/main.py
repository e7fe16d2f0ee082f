def source():
    return input()


def sink(value):
    print(value)


def remember(word):
    def recall():
        return word

    return recall


def main():
    noun = remember(source())  # @source
    verb = remember("run")
    sink(verb())  # @sink


main()
