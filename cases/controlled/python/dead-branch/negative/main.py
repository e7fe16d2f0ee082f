def source():
    return input()


def sink(value):
    print(value)


def main():
    remark = source()  # @source
    retries = 3
    if retries * 2 < 5:
        sink(remark)  # @sink


main()
