def source():
    return input()


def sink(value):
    print(value)


class Seat:
    def __init__(self):
        self.guest = "vacant"


def main():
    row = [Seat(), Seat()]
    row[0].guest = source()  # @source
    sink(row[1].guest)  # @sink


main()
