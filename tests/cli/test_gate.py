"""The regression gate against the noise between processes, with scripted times."""

import itertools
import os
import random
import re
import shutil
import subprocess
import unittest

from support import PLAIN, SOURCE, ScriptedCase

NIGHTLY = SOURCE / "examples" / "jobs" / "nightly"
SETTINGS = re.search(r"--rounds \d+ --repeats \d+", NIGHTLY.read_text()).group()
ROUNDS, REPEATS = map(int, SETTINGS.split()[1::2])
PRIMITIVES = ["mutex", "critical", "barrier", "lock"]


class Gate(ScriptedCase):
    def measure(self, name, words, *script):
        """Each line of the script comes with the rounds to which it applies."""
        (self.folder / "hip").touch()
        first = self.processes()
        lines = [f"{line}/process:{first + number}" for line, rounds in script for number in rounds]
        self.sweep(f"{words} {SETTINGS} --json {name}", *lines)

    def regressions(self, old, new):
        done = subprocess.run([PLAIN, "compare", old, new, "--fail-above", "10"], text=True,
                              cwd=self.folder, capture_output=True)
        found = set(re.findall(r"(?m)^(\w+) .*REGRESSION", done.stdout))
        self.assertEqual(done.returncode, 1 if found else 0, done.stderr)
        return found

    def night(self, name, draw, *script):
        """A launch costs 128% more for a while, or all night. `critical` is noisy throughout."""
        start, end = sorted(draw.choices(range(-3, ROUNDS + 4), k=2))
        self.measure(name, f"{' '.join(PRIMITIVES)} peerB*Relaunch",
                     ("launch 2.28 *", range(start, end)), ("noise 3 *", range(ROUNDS)),
                     ("noise 8 critical/hip/*", range(ROUNDS)),
                     *[(f"time {draw.uniform(0.98, 1.02)} *", [n]) for n in range(ROUNDS)], *script)

    def test_no_pair_of_ten_nights_fails_and_a_fifth_more_is_caught(self):
        shutil.copy(PLAIN, self.program)  # quicker
        draw = random.Random(1)
        nights = [f"{night}.json" for night in range(10)]
        for name in nights:
            self.night(name, draw)
        for old, new in itertools.permutations(nights, 2):
            self.assertEqual(self.regressions(old, new), set(), (old, new))
        for primitive in PRIMITIVES:
            self.night("slow.json", draw, (f"time 1.2 {primitive}/omp/*", range(ROUNDS)))
            for old in nights:
                self.assertEqual(self.regressions(old, "slow.json"), {primitive}, old)

    def test_a_slowdown_must_show_in_every_round(self):
        self.measure("old.json", "mutex", ("time 2 *", [3]))
        self.measure("most.json", "mutex", ("time 2 *", range(1, ROUNDS)))
        self.measure("all.json", "mutex", ("time 1.2 *", range(ROUNDS)))
        self.assertEqual(self.regressions("old.json", "most.json"), set())
        self.assertEqual(self.regressions("old.json", "all.json"), {"mutex"})

    def test_a_launch_that_was_taken_off_widens_the_margin(self):
        self.measure("old.json", "barrier --iters 60")
        self.measure("new.json", "barrier --iters 60", ("time 1.3 *", range(ROUNDS)))
        self.assertEqual(self.regressions("old.json", "new.json"), set())

    def test_a_gate_with_nothing_to_judge_says_so(self):
        self.measure("r.json", "barrier --iters 3")
        self.assertIn("every time holds launches", self.gate("r.json", "r.json", 2).stderr)

    def gate(self, old, new, status):
        return self.teamsync("compare", old, new, "--fail-above", "10", status=status)

    def test_a_gate_refuses_a_baseline_in_which_nothing_passed(self):
        self.sweep("barrier --json bad.json", "fit 100 *", status=2)
        self.measure("good.json", "barrier")
        for new in ("bad.json", "good.json"):
            self.assertIn("no case has a time in both", self.gate("bad.json", new, 2).stderr)

    def test_a_gate_refuses_a_run_that_was_cut_short(self):
        self.measure("whole.json", "mutex")
        cut = self.read("whole.json")
        cut["context"]["complete"] = False
        self.write("cut.json", cut)
        for files in (("cut.json", "whole.json"), ("whole.json", "cut.json")):
            self.assertIn("cut.json did not end cleanly", self.gate(*files, 2).stderr)

    def test_a_new_backends_failure_is_counted(self):
        self.measure("old.json", "barrier --backend hip")
        self.sweep("barrier --json new.json", "fit 200 */omp/*", status=2)
        self.assertIn("only in new.json: 4, of which 1 did not pass",
                      self.gate("old.json", "new.json", 0).stdout)

    def test_a_regression_with_other_iterations_says_so(self):
        self.measure("old.json", "mutex --iters 400")
        self.measure("new.json", "mutex --iters 20", ("time 2 *", range(ROUNDS)))
        done = self.gate("old.json", "new.json", 1)
        self.assertIn("iterations 400, now 20", done.stdout)
        self.assertIn("--baseline", done.stderr)

    def test_a_baseline_that_hides_a_slowdown_is_named(self):
        self.measure("old.json", "mutex", ("time 1.25 *", [0, 1]))
        self.measure("new.json", "mutex", ("time 1.2 *", range(ROUNDS)))
        self.assertRegex(self.gate("old.json", "new.json", 0).stderr, "too noisy.*: 6;.*old.json")
        self.assertEqual(self.gate("old.json", "old.json", 0).stderr, "")

    def rounds_of(self, name, benchmark):
        return [row["round"] for row in self.read(name)["benchmarks"]
                if row["name"].startswith(f"{benchmark}/hip/teams:132/")]

    def test_each_round_has_a_process_of_its_own(self):
        self.measure("r.json", "mutex", ("time 2 *", [1]))
        self.assertEqual(self.processes(), ROUNDS)
        self.assertEqual(self.rounds_of("r.json", "mutex"), sorted([*range(ROUNDS)] * REPEATS))
        self.assertEqual({row["round"] for row in self.read("r.json")["benchmarks"]
                          if row["real_time"] > 1500}, {1})

    def test_a_failure_in_a_later_round_fails_the_case(self):
        self.sweep(f"mutex {SETTINGS} --json r.json", "fit 200 */omp/*/process:2", status=2)
        self.assertEqual([row["status"] for row in self.rows_of("r.json")],
                         ["passed"] * 4 + ["refused", "passed"])

    def test_a_suspect_is_measured_again_with_the_baselines_iterations(self):
        words = "mutex critical barrier --teams 1x"
        self.measure("old.json", words)
        self.measure("new.json", f"{words} --baseline old.json",
                     ("time 2 mutex/*", range(ROUNDS + 1)), ("time 2 barrier/*", range(2 * ROUNDS)))
        self.assertEqual([len(set(self.rounds_of("new.json", name))) for name in words.split()[:3]],
                         [ROUNDS + 2, ROUNDS, 2 * ROUNDS])
        self.assertEqual(self.regressions("old.json", "new.json"), {"barrier"})
        old, new = ({(row["name"], row["iters"]) for row in self.read(name)["benchmarks"]}
                    for name in ("old.json", "new.json"))
        self.assertEqual(old, new)

    def test_cases_that_the_baseline_lacks_are_counted(self):
        self.sweep("mutex --teams 1x --json old.json")
        self.assertNotIn("does not have", self.sweep("mutex --teams 1x --baseline old.json").stderr)
        self.assertIn("'old.json' does not have: 2 of 3",
                      self.sweep("mutex --teams 1,2,1x --baseline old.json").stderr)

    def test_the_nightly_job(self):
        (self.folder / "examples" / "jobs").mkdir(parents=True)
        job = shutil.copy(NIGHTLY, self.folder / "examples" / "jobs")
        (self.folder / "build").symlink_to(".")
        for tool in ("cmake", "ctest"):
            (self.folder / "bin" / tool).symlink_to(shutil.which("true"))
        path = {"PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}"}
        for script, status, has_baseline in (("launch 90 *", 2, False), ("", 0, True),
                                             ("launch 2.28 *", 0, True), ("time 1.2 *", 1, True)):
            self.script(script)
            self.call(job, "results", "mutex", "peerBfs*", status=status, env=os.environ | path)
            self.assertEqual((self.folder / "results" / "baseline.json").exists(), has_baseline)


if __name__ == "__main__":
    unittest.main()
