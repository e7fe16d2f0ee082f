def source():
    return input()


def sink(value):
    print(value)


def scrub(text):
    return "".join(character for character in text if character.isdigit())


def rinse(text):
    return "".join(character for character in text if character.isprintable())


def main():
    phone = source()  # @source
    sink(scrub(phone))  # @sink


main()
