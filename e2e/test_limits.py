"""Each limit, with the program's memory capped."""

import tempfile
import unittest
from pathlib import Path

from limits import attempt, breaches


class Limits(unittest.TestCase):
    def test_input_past_each_limit_is_refused_by_name(self):
        for breach in breaches():
            with self.subTest(breach.command, files=list(breach.files)), tempfile.TemporaryDirectory() as folder:
                done, _ = attempt(breach, Path(folder))
                self.assertEqual(done.returncode, 1, done.stderr)
                self.assertIn(breach.refusal, done.stderr)
