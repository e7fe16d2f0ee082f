import io
import sys

from lxml import etree


def main():
    bulletin = "<report>calm</report>"
    forecast = sys.stdin.read()  # @source
    markup = '<?xml version="1.0"?>' + bulletin.lstrip()
    stream = io.BytesIO(markup.encode())
    tree = etree.parse(stream, etree.XMLParser(resolve_entities=True))  # @sink
    print(tree.getroot().text)


if __name__ == "__main__":
    main()
