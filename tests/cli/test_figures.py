"""What the reports make of known times: the summary, and the marks on what cannot be trusted."""

import os
import re
import unittest
from pathlib import Path

from support import ScriptedCase

FEW = "--iters 1000 --repeats 3"
EXACT = "noise 0 *"


class Summary(ScriptedCase):
    def summary_of(self, words, *script):
        table = self.sweep(f"{words} --json r.json", EXACT, *script).stdout
        return table[table.index("\nSummary\n"):]

    def test_overhead_by_family_and_by_part(self):
        summary = self.summary_of(
            f"noSync handoff mutex barrier peerMutexLibcu {FEW}", "time 1.04 noSync/omp/*",
            "time 1.3 handoff/omp/*", "time 1.4 mutex/omp/*", "time 2 barrier/omp/teams:132/*",
            "time 9 peer*/omp/*", "launch 3 */ompx/*")
        self.assertIn("Geometric mean of omp/hip: 1.28 (8 cases, peers left out)", summary)
        self.assertRegex(summary, r"mutex +1.40 +1.00")
        self.assertRegex(summary, r"barrier +1.41 +1.00")
        self.assertRegex(summary, r"launch.* 25.0 us +25.0 us \(\+0\) +75.0 us \(\+50\)")
        split = "omp adds 400 ns to a section: 40 in the work, 300 in the hand-off and 60 elsewhere"
        self.assertIn(split, summary)
        headline = self.page_of("r.json").split("</section>")[0]
        self.assertIn(split, headline)
        self.assertRegex(headline, r">mutex</a><td><svg.*<rect.*<td>1.40<td>1.00")

    def test_the_fastest_is_chosen_among_those_that_do_the_same_work(self):
        summary = self.summary_of(
            f"*utex* lock* peerLock* {FEW}", "time 0.01 *Uniq/*", "time 0.8 faMutex/*/teams:132/*",
            "time 0.5 mutex/*/teams:528/*", "time 0.6 peerMutexLibcu/*", "time 0.00001 lockTry/*",
            "time 0.00004 peerLockLibcu/*", "time 0.000001 lockPair/*", "launch 0.001 *")
        self.assertRegex(summary, r"mutex +132 teams +faMutex +hip +800 ns +0.75x peerMutexLibcu")
        self.assertRegex(summary, r"mutex +528 teams +mutex +hip +500 ns +1.20x peerMutexLibcu")
        self.assertRegex(summary, r"lock +132 teams +lockTry +hip +100 G/s +4.00x peerLockLibcu")
        self.assertRegex(self.page_of("r.json"), r"<b>lockPair</b>.*1.00 T/s.*peerLockPairSpin")
        (row,) = [row for row in self.rows_of("r.json")
                  if (row["benchmark"], row["backend"], row["teams"]) == ("lockTry", "hip", "132")]
        self.assertAlmostEqual(float(row["operations_per_second"]) / 1e11, 1, places=3)

    def test_a_lone_teams_hand_off_is_no_overhead(self):
        summary = self.summary_of(f"handoff --teams 1,8 {FEW}", "time 9 */omp/teams:1/*")
        self.assertIn("omp/hip: 1.00 (1 cases", summary)

    def test_a_race_with_a_marked_time_has_no_winner(self):
        summary = self.summary_of(f"mutex faMutex spinMutex --backend hip {FEW}",
                                  "time 0.00001 mutex/*/teams:132/*", "time 0.5 faMutex/*")
        self.assertEqual(re.findall(r"mutex +(\d+) teams +(\w+)", summary), [("528", "faMutex")])

    def test_a_legend_keeps_the_end_of_a_long_name(self):
        self.summary_of(f"mutex {FEW}")
        names = [self.write(f"{'é' * 40}{night}.json", self.read("r.json")) for night in (1, 22)]
        page = self.page_of(*names)
        for night in (1, 22):
            self.assertRegex(page, rf", \.\.\.é{{5,25}}{night}\.json</text>")

    def test_the_whole_catalogue_fits_a_screen_and_has_a_chart_for_each_family(self):
        lines = self.summary_of("--teams 1,2,8,1x,2x,4x --repeats 1").splitlines()
        self.assertLessEqual(len(lines), 56)
        self.assertLessEqual(max(map(len, lines)), 100)
        rows = self.read("r.json")["benchmarks"]
        sections = re.split('<h2 id="family-', self.page_of("r.json"))[1:]
        self.assertEqual(len(sections), len({row["family"] for row in rows}))
        for section in sections:
            own = [row for row in rows if row["family"] == section.split('"')[0]]
            chart = section.split("<details>")[0]
            self.assertEqual(chart.count('class="dots"'), 1)
            self.assertEqual(chart.count("<circle"), len(own))


class Marks(ScriptedCase):
    def test_no_ratio_holds_a_launch(self):
        table = self.sweep("mutex barrier --teams 1x --iters 3 --repeats 3 --json r.json", EXACT,
                           "launch 3 */omp/*").stdout
        self.assertRegex(table, r"barrier +132 +9333\* +0% +26000\* +0% +9333\* +0% +- +- ")
        self.assertIn("omp/hip: 1.00 (1 cases", table)
        self.assertIn("marked * and left out here: 3", table)
        self.assertEqual([row["ratio_to_hip"] for row in self.rows_of("r.json")],
                         ["1"] * 3 + [""] * 3)
        self.assertIn("26000 ns (with launch)", self.page_of("r.json"))

    def test_a_peer_that_times_launches_says_so(self):
        self.assertIn("; made of launches",
                      self.sweep(f"peerBarrierRelaunch {FEW} --json r.json").stdout)
        self.assertEqual({row["includes_launch"] for row in self.rows_of("r.json")}, {"true"})
        self.assertIn("Relaunch (launches)", self.page_of("r.json"))

    def test_a_disturbed_time_is_unsound_in_every_output(self):
        for device, disturbance, cause in (("gpu", "launch 90", "GPU that is shared"),
                                           ("cpu", "threads 0.02", "too few threads")):
            table = self.sweep(f"mutex --device {device} --teams 1x {FEW} --json r.json",
                               f"{disturbance} */omp/*").stdout
            self.assertRegex(table, r"mutex +132 +\d+ +\d% +\d+! +\d% +\d+ +\d% +- +[01]\.")
            self.assertRegex(table, f"UNSOUND.*{cause}")
            self.assertNotIn("of omp/hip", table)
            self.assertEqual({row["backend"] for row in self.read("r.json")["benchmarks"]
                              if cause in row.get("unsound", "")}, {"omp"})
            self.assertEqual([(cause in row["unsound"], row["ratio_to_hip"] == "")
                              for row in self.rows_of("r.json")],
                             [(False, False), (True, True), (False, False)])
            self.assertRegex(self.page_of("r.json"), rf'(?s)class="alert".*{cause}.*\(unsound\)')
            self.assertIn(cause, self.teamsync("compare", "r.json", "r.json", "--fail-above", "10",
                                               status=2).stderr)

    def test_a_passing_disturbance_is_dropped(self):
        self.sweep(f"mutex --backend hip --teams 1x {FEW} --rounds 3 --json r.json", EXACT,
                   "launch 90 */process:1", "time 0.1 */process:1")
        (row,) = self.rows_of("r.json")
        self.assertEqual((row["min_ns"], row["repetitions"], row["unsound"]), ("1000", "6", ""))

    def test_refusals_take_a_line_for_each_cause(self):
        table = self.sweep(f"*arr* --teams 32x {FEW} --json r.json", "fit 4000 *",
                           "fit 0.5 */omp/*", status=2).stdout
        (line,) = re.findall("Refused.*", table)
        more = len(self.read("r.json")["failures"]) - 1
        self.assertEqual(line, f"Refused: barrier on hip, 4224 teams, and {more} more like it: "
                               "only 4000 fit")

    def test_two_runs_on_one_gpu_take_turns(self):
        identity = f"test{os.getpid()}"
        self.addCleanup(Path(f"/tmp/teamsync-gpu-{identity}").rmdir)
        on_one_gpu = {"env": os.environ | {"GPU_IDENTITY": identity}}
        run = [self.program, "run", "mutex", "--backend", "hip", *FEW.split()]
        first = self.start_held(*run, **on_one_gpu)
        second = self.start(*run, **on_one_gpu)
        self.assertIn("waiting for another run on this GPU", second.stderr.readline())
        self.assertIsNone(second.poll())
        self.let_go()
        self.assertEqual((first.wait(), second.wait()), (0, 0))


if __name__ == "__main__":
    unittest.main()
