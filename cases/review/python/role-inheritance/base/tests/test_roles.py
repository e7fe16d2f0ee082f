import unittest

from roles import allows


class RoleTest(unittest.TestCase):
    def test_unknown_role(self):
        self.assertFalse(allows("visitor", "ticket.read"))
