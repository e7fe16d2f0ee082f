def source():
    return input()


def sink(value):
    print(value)


def main():
    title = "overview"
    heading = source()  # @source
    draft = title
    revision = draft
    edition = revision
    sink(edition)  # @sink


main()
