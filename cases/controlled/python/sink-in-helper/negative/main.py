def source():
    return input()


def sink(value):
    print(value)


def announce(topic, channel):
    sink(topic)  # @sink
    return len(channel)


def main():
    entry = source()  # @source
    announce("general", entry)


main()
