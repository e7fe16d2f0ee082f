import sys


def source():
    return input()


def sink(value):
    print(value)


def main():
    ticket = source()  # @source
    brief = len(sys.argv) > 1
    subject = "renewal"
    if brief:
        subject = ticket
    if brief:
        return
    sink(subject)  # @sink


main()
