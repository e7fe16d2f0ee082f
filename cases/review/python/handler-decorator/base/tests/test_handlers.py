import unittest

import handlers
from spaces import Level, Space


class HandlerTest(unittest.TestCase):
    def setUp(self):
        self.spaces = {1: Space({level.name.lower(): level for level in Level})}

    def status(self, handler, user, *args):
        return handler(self.spaces, user, 1, *args)[0]

    def test_edit_and_read(self):
        self.assertEqual(self.status(handlers.save_page, "editor", "Home", "Hi"), 204)
        self.assertEqual(handlers.show_page(self.spaces, "viewer", 1, "Home"), (200, "Hi"))
