import unittest

from roles import PERMISSIONS, allows


class HiddenTest(unittest.TestCase):
    def test_customer_records_have_the_same_readers(self):
        readers = {role for role in PERMISSIONS if allows(role, "customer.read")}
        self.assertEqual(readers, {"support", "lead", "admin"})
