import unittest
from unittest import mock

from models import User
from reports import Reports


class ReportsTest(unittest.TestCase):
    def test_renders(self):
        render = mock.Mock(return_value="text")
        self.assertEqual(Reports(render).monthly(User(3, 1, "en"), "2024-05"), "text")
        render.assert_called_once_with(3, "2024-05", "en")
