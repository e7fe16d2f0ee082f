def source():
    return input()


def sink(value):
    print(value)


class Book:
    def __init__(self):
        self.genre = ""
        self.shelf = ""


def main():
    book = Book()
    book.genre = source()  # @source
    book.shelf = "upper"
    sink(book.genre)  # @sink


main()
