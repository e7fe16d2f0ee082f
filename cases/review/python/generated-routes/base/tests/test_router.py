import unittest

from router import resolve


class RouterTest(unittest.TestCase):
    def test_catalogue_is_public(self):
        self.assertEqual(resolve("GET", "/products"), (200, "products.list"))
