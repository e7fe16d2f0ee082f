def source():
    return input()


def sink(value):
    print(value)


def main():
    phase = source()  # @source
    state = "closed"
    try:
        outcome = phase
    finally:
        outcome = state
    sink(outcome)  # @sink


main()
