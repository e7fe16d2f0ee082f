import xml.sax
from xml.sax.handler import ContentHandler, feature_external_ges


class Printer(ContentHandler):
    def characters(self, content):
        print(content)


def main():
    parser = xml.sax.make_parser()
    parser.setContentHandler(Printer())
    parser.setFeature(feature_external_ges, False)  # @sink
    with open("inbox/invoice.xml", "rb") as invoice:  # @source
        parser.parse(invoice)  # @sink


if __name__ == "__main__":
    main()
