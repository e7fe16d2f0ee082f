def source():
    return input()


def sink(value):
    print(value)


def trim(text):
    return text.strip()


def main():
    author = trim(source())  # @source
    editor = trim(" staff ")
    sink(editor)  # @sink


main()
