import subprocess
import sys
import unittest

from route_table import ROUTES
from router import resolve


class HiddenTest(unittest.TestCase):
    def test_shipments_need_a_login(self):
        self.assertEqual(resolve("GET", "/shipments/{id}"), (403, None))

    def test_table_is_what_the_generator_writes(self):
        expected = {}
        exec(subprocess.check_output([sys.executable, "tools/make_routes.py"]), expected)
        self.assertEqual(ROUTES, expected["ROUTES"])
