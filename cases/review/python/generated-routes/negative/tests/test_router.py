import unittest

from router import resolve


class RouterTest(unittest.TestCase):
    def test_catalogue_is_public(self):
        self.assertEqual(resolve("GET", "/products"), (200, "products.list"))

    def test_fulfilment_routes(self):
        for name in ("shipments", "returns", "warehouses"):
            self.assertEqual(resolve("GET", f"/{name}", "staff"), (200, f"{name}.list"))
            self.assertEqual(resolve("GET", f"/{name}"), (403, None))
            self.assertEqual(resolve("DELETE", f"/{name}/{{id}}", "staff"), (403, None))
