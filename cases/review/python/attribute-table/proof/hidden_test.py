import unittest
from html.parser import HTMLParser

from badges import badge


class Attributes(HTMLParser):
    def handle_starttag(self, tag, attrs):
        self.found = attrs


class HiddenTest(unittest.TestCase):
    def test_every_printable_character_stays_in_the_attribute(self):
        for code in range(0x20, 0x7F):
            text = f"a{chr(code)} hidden=b"
            parser = Attributes()
            parser.feed(badge(text))
            self.assertEqual(parser.found, [("class", "badge"), ("title", text)])
