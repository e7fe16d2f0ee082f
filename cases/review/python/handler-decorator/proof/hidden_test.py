import unittest

import handlers
from spaces import Level, Space


class HiddenTest(unittest.TestCase):
    def test_a_manager_cannot_demote_the_owner(self):
        space = Space({"owner": Level.OWNER, "manager": Level.MANAGER})
        handlers.set_level({1: space}, "manager", 1, "owner", Level.VIEWER)
        self.assertEqual(space.members["owner"], Level.OWNER)
