import unittest

from roles import allows


class RoleTest(unittest.TestCase):
    def test_unknown_role(self):
        self.assertFalse(allows("visitor", "ticket.read"))

    def test_inherits_over_several_steps(self):
        for permission in ("ticket.read", "time.log", "invoice.refund"):
            self.assertTrue(allows("admin", permission))

    def test_does_not_inherit_from_children(self):
        self.assertFalse(allows("guest", "ticket.create"))
        self.assertFalse(allows("contractor", "ticket.assign"))
        self.assertFalse(allows("lead", "user.manage"))
