def source():
    return input()


def sink(value):
    print(value)


def main():
    home = source()  # @source
    away = "rovers"
    home, away = away, home
    sink(home)  # @sink


main()
