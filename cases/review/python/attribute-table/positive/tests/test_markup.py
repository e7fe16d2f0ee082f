import unittest

from markup import escape_attribute


class EscapeTest(unittest.TestCase):
    def test_markup(self):
        self.assertEqual(escape_attribute('<a b="&">'), "&lt;a b=&quot;&amp;&quot;&gt;")

    def test_white_space(self):
        self.assertEqual(escape_attribute("a\tb\r\n"), "a&#9;b&#13;&#10;")

    def test_control_characters(self):
        self.assertEqual(escape_attribute("\x00\x1b\x7f"), "\ufffd" * 3)

    def test_ordinary_text(self):
        text = "Back at 14:30 (caf\u00e9)"
        self.assertEqual(escape_attribute(text), text)
