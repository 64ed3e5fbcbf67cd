"""What the command-line tests share."""

import csv
import json
import os
import shutil
import signal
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


def default_signals():
    """A job in the background, or under nohup, hands ignored signals down to the tests."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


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

    def start(self, *command, **options):
        process = subprocess.Popen(command, cwd=self.folder, text=True, stdout=subprocess.PIPE,
                                   stderr=subprocess.PIPE, preexec_fn=default_signals, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def start_held(self, *command, **options):
        """Starts a sweep on one backend, and holds its first case back until `let_go`."""
        os.mkfifo(self.folder / "go")
        hold = 'f() { { read -r case; echo held >&2; cat go; echo "$case"; cat; } | "$@"; }; f'
        sweep = self.start(*command, "--launcher", hold, stdin=subprocess.DEVNULL, **options)
        self.assertEqual(sweep.stderr.readline(), "held\n")
        return sweep

    def let_go(self):
        (self.folder / "go").write_text("")

    def rows_of(self, *files):
        return list(csv.DictReader(self.teamsync("report", *files, "--csv", "-").stdout
                                   .splitlines(keepends=True)))

    def page_of(self, *files):
        return self.teamsync("report", *files, "--html", "-").stdout

    def read(self, name):
        return json.loads((self.folder / name).read_text())

    def write(self, name, document):
        (self.folder / name).write_text(json.dumps(document))
        return name

    def saved(self):
        """A result file from a GPU, as format version 1 wrote it."""
        return json.loads((SAVED / "format-1.json").read_text())


class ScriptedCase(Case):
    """`teamsync` beside three backends that give the times of a script: see scripted_backend.c."""

    def setUp(self):
        super().setUp()
        programs = self.folder / "bin"
        programs.mkdir()
        self.program = Path(shutil.copy(SANITIZED, programs))
        for name in ("hip", "omp", "ompx"):
            (programs / f"teamsync-{name}").symlink_to(BUILD / "tests" / "cli" / "scripted_backend")

    def script(self, *lines):
        (self.folder / "script").write_text("\n".join(lines))

    def sweep(self, words, *script, status=0):
        self.script(*script)
        return self.call(self.program, "run", *words.split(), status=status)

    def processes(self):
        """How many the hip backend has had."""
        return (self.folder / "hip").stat().st_size
