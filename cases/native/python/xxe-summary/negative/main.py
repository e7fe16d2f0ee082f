import gzip
import os
from xml import sax
from xml.dom import minidom


def main():
    sitemap = os.environ["SITEMAP"]  # @source
    outline = "<site>home</site>"
    archive = gzip.compress(outline.encode())
    restored = gzip.decompress(archive).decode()
    reader = sax.make_parser()
    reader.setFeature(sax.handler.feature_external_ges, True)  # @sink
    document = minidom.parseString(restored, reader)  # @sink
    print(document.documentElement.toxml())


if __name__ == "__main__":
    main()
