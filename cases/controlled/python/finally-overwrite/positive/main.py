def source():
    return input()


def sink(value):
    print(value)


def main():
    phase = source()  # @source
    state = "closed"
    try:
        outcome = state
    finally:
        outcome = phase
    sink(outcome)  # @sink


main()
