import unittest

from markup import escape_attribute


class EscapeTest(unittest.TestCase):
    def test_markup(self):
        self.assertEqual(escape_attribute('<a b="&">'), "&lt;a b=&quot;&amp;&quot;&gt;")
