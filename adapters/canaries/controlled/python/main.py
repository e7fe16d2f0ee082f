def {{ source }}():
    return input()


def {{ sink }}(value):
    print(value)


def main():
    value = {{ source }}()
    {{ sink }}(value)  # @sink


main()
