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
    sink(zone)  # @sink


def main():
    configure()
    show()


main()
