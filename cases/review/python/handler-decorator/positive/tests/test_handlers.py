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

    def test_outsider_sees_no_space(self):
        self.assertEqual(self.status(handlers.list_pages, "outsider"), 404)

    def test_level_too_low(self):
        self.assertEqual(self.status(handlers.save_page, "viewer", "Home", "Hi"), 403)
        self.assertEqual(self.status(handlers.set_level, "editor", "viewer", 2), 403)
        self.assertEqual(self.status(handlers.archive, "manager"), 403)

    def test_archive_is_read_only_until_restored(self):
        self.assertEqual(self.status(handlers.archive, "owner"), 204)
        self.assertEqual(self.status(handlers.set_topic, "editor", "News"), 409)
        self.assertEqual(self.status(handlers.restore, "owner"), 204)
        self.assertEqual(self.status(handlers.set_topic, "editor", "News"), 204)
