def read_message():
    return input()


def read_memo():
    return "welcome"


def publish(value):
    print(value)


def main():
    weekly = read_memo()
    monthly = read_message()  # @source
    publish(monthly)  # @sink


main()
