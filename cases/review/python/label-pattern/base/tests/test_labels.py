import unittest

from labels import parse_label


class LabelTest(unittest.TestCase):
    def test_one_word(self):
        self.assertEqual(parse_label(" Crash "), "crash")

    def test_too_long(self):
        with self.assertRaises(ValueError):
            parse_label("a" * 81)
