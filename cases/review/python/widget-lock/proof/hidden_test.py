import unittest
from urllib.parse import urlsplit

from widgets import locked


class HiddenTest(unittest.TestCase):
    def test_every_script_comes_from_the_vendor(self):
        hosts = {urlsplit(entry["url"]).hostname for entry in locked().values()}
        self.assertEqual(hosts, {"static.widgets.example"})
