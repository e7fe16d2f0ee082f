import sys


def source():
    return input()


def sink(value):
    print(value)


def main():
    season = "winter"
    period = source()  # @source
    if len(sys.argv) > 1:
        period = "quarter"
    else:
        period = season
    sink(period)  # @sink


main()
