import sys

from jinja2 import Template


def main():
    closing = "Kind regards"
    signature = sys.argv[1]  # @source
    skeleton = "Order {{ order }} has shipped. [footer]"
    wording = skeleton.replace("[footer]", closing)  # @sink
    letter = Template(wording)  # @sink
    print(letter.render(order=17))  # @sink


if __name__ == "__main__":
    main()
