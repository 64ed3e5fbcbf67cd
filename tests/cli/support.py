"""What the command-line tests share."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["BUILD"])
SOURCE = Path(__file__).resolve().parents[2]
PLAIN = BUILD / "bin" / "teamsync"
SANITIZED = BUILD / "asan" / "teamsync"
SAVED = Path(__file__).with_name("saved")
QUICK = ["--device", "cpu", "--teams", "3", "--iters", "20", "--repeats", "3"]


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, *command, status=0, **options):
        done = subprocess.run([str(word) for word in command], cwd=self.folder, text=True,
                              errors="replace", capture_output=True, timeout=600, **options)
        self.assertEqual(done.returncode, status, f"{command}\n{done.stdout}\n{done.stderr}")
        self.assertNotIn("Sanitizer", done.stderr)
        return done

    def teamsync(self, *arguments, **options):
        return self.call(SANITIZED, *arguments, **options)

    def read(self, name):
        return json.loads((self.folder / name).read_text())

    def write(self, name, document):
        (self.folder / name).write_text(json.dumps(document))
        return name

    def saved(self):
        """A result file from a GPU, as format version 1 wrote it."""
        return json.loads((SAVED / "format-1.json").read_text())
