def source():
    return input()


def sink(value):
    print(value)


class Tank:
    def __init__(self):
        self.content = "water"


def main():
    port = Tank()
    starboard = Tank()
    selected = port
    selected = starboard
    selected.content = source()  # @source
    sink(starboard.content)  # @sink


main()
