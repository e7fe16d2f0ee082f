def source():
    return input()


def sink(value):
    print(value)


locale = "en"
zone = "utc"


def configure():
    global zone
    zone = source()  # @source


def show():
    sink(locale)  # @sink


def main():
    configure()
    show()


main()
