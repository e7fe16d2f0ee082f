def source():
    return input()


def sink(value):
    print(value)


def main():
    caller = source()  # @source
    waiting = [caller, "reception"]
    waiting.pop(0)
    sink(waiting[0])  # @sink


main()
