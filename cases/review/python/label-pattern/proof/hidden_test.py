import subprocess
import sys
import unittest

# The re module has no step counter. The limit is on processor time, so load does
# not matter, and the two outcomes are about 80 steps and about 2**78.
PROGRAM = """
import resource
import labels

resource.setrlimit(resource.RLIMIT_CPU, (2, 2))
try:
    labels.parse_label("a" * 79 + "!")
except ValueError:
    print("refused")
"""


class HiddenTest(unittest.TestCase):
    def test_a_near_miss_is_refused_in_bounded_time(self):
        result = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
        self.assertEqual(result.stdout, "refused\n")
