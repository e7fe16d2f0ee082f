import unittest

from labels import parse_label


class LabelTest(unittest.TestCase):
    def test_one_word(self):
        self.assertEqual(parse_label(" Crash "), "crash")

    def test_too_long(self):
        with self.assertRaises(ValueError):
            parse_label("a" * 81)

    def test_several_words(self):
        for label in ("needs review", "ui/dark-mode", "v2-0"):
            self.assertEqual(parse_label(label), label)

    def test_stray_separators(self):
        for label in ("", "-ui", "ui/", "ui//web", "ui - web", "ui!"):
            with self.assertRaises(ValueError):
                parse_label(label)
