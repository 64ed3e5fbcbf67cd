"""Hangs, crashes, signals and full disks: a message, a status, and nothing lost."""

import os
import resource
import signal
import subprocess
import time
import unittest

from support import PLAIN, QUICK, SANITIZED, Case

# This ends at once with an ldst of 0, and spins for minutes with a large one.
SWEEP = ["run", "handoffWork", "--device", "cpu", "--backend", "hip", "--teams", "1", "--threads",
         "1", "--repeats", "1", "--iters", "200000", "--ldst"]
NOTE_PID = ["--launcher", "echo $$ >>pids; exec"]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


class Faults(Case):
    def backends_left(self):
        return [pid for pid in (self.folder / "pids").read_text().split() if is_running(pid)]

    def start_endless_sweep(self):
        sweep = self.start(PLAIN, *SWEEP, "0,100000", *NOTE_PID, "--json", "r.json")
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline and not self.backend_has_spun():
            time.sleep(0.1)
        return sweep

    def backend_has_spun(self):
        pids = self.folder / "pids"
        if not pids.exists() or not pids.read_text().strip():
            return False
        spent = subprocess.run(["ps", "-o", "time=", "-p", pids.read_text().split()[0]],
                               capture_output=True, text=True).stdout
        return int(spent.strip().rsplit(":", 1)[-1] or 0) >= 2

    def test_a_hang_costs_one_case(self):
        done = self.teamsync(*SWEEP, "100000,0", "--timeout", "4", *NOTE_PID, "--json", "r.json",
                             status=1)
        self.assertIn("timed out", done.stdout)
        results = self.read("r.json")
        self.assertEqual([row["ldst"] for row in results["benchmarks"]], [0])
        (failure,) = results["failures"]
        self.assertEqual(failure["ldst"], 100000)
        self.assertNotIn("real_time", failure)
        self.assertEqual(self.backends_left(), [])

    def test_a_signal_keeps_the_finished_cases(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            self.setUp()
            sweep = self.start_endless_sweep()
            sweep.send_signal(number)
            self.assertEqual(sweep.wait(timeout=30), -number)
            results = self.read("r.json")
            self.assertTrue(results["benchmarks"])
            self.assertEqual(results["failures"], [])
            self.assertFalse(results["context"]["complete"])
            self.assertEqual(self.backends_left(), [])

    def test_a_signal_before_the_first_result_keeps_the_old_file(self):
        self.write("r.json", self.saved())
        sweep = self.start_held(SANITIZED, "run", "mutex", *QUICK, "--json", "r.json")
        sweep.send_signal(signal.SIGINT)
        self.assertEqual(sweep.wait(timeout=60), -signal.SIGINT)
        self.assertIn("'r.json' is left as it was", sweep.stderr.read())
        self.assertEqual(self.read("r.json"), self.saved())

    def test_a_sweep_under_nohup_outlasts_a_hang_up(self):
        sweep = self.start_held("nohup", SANITIZED, "run", "mutex", *QUICK, "--json", "r.json")
        sweep.send_signal(signal.SIGHUP)
        self.let_go()
        self.assertEqual(sweep.wait(timeout=60), 0)
        self.assertTrue(self.read("r.json")["context"]["complete"])

    def test_a_signal_in_a_later_round_keeps_the_earlier_ones(self):
        second_hangs = 'f() { mkdir ran 2>&- && exec "$@"; echo held >&2; cat; }; f'
        sweep = self.start(SANITIZED, "run", "mutex", *QUICK, "--rounds", "2", "--launcher",
                           second_hangs, "--json", "r.json")
        self.assertEqual(sweep.stderr.readline(), "held\n")
        sweep.send_signal(signal.SIGINT)
        self.assertEqual(sweep.wait(timeout=60), -signal.SIGINT)
        results = self.read("r.json")
        self.assertEqual([row["round"] for row in results["benchmarks"]], [0] * 3)
        self.assertEqual((results["failures"], results["context"]["complete"]), ([], False))

    def test_ctrl_c_ends_a_report_and_a_comparison(self):
        os.mkfifo(self.folder / "slow")
        for command in (["report", "slow"], ["compare", "slow", "slow"]):
            reader = self.start(SANITIZED, *command)
            with open(self.folder / "slow", "w"):
                reader.send_signal(signal.SIGINT)
                self.assertEqual(reader.wait(timeout=60), -signal.SIGINT)

    def test_memory_that_runs_out_is_reported(self):
        (self.folder / "r.json").write_text("[" + "{}," * 3000000 + "{}]")
        limit = 200 << 20
        done = self.call(PLAIN, "report", "r.json", status=1,
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (limit, limit)))
        self.assertEqual(done.stderr, "teamsync: out of memory\n")

    def test_a_backend_outlives_no_one(self):
        sweep = self.start_endless_sweep()
        sweep.kill()
        deadline = time.monotonic() + 30
        while self.backends_left() and time.monotonic() < deadline:
            time.sleep(0.1)
        self.assertEqual(self.backends_left(), [])

    def test_a_crash_is_reported(self):
        sweep = self.start_endless_sweep()
        os.kill(int(self.backends_left()[0]), signal.SIGSEGV)
        self.assertEqual(sweep.wait(timeout=60), 1)
        self.assertIn("crashed", self.read("r.json")["failures"][0]["reason"])

    def test_a_launcher_that_fails(self):
        error = self.teamsync("run", *QUICK, "--launcher", "no-such-launcher", status=1).stderr
        self.assertIn("status 127", error)
        error = self.teamsync("run", "mutex", *QUICK, "--launcher", 'f() { "$@"; exit 9; }; f',
                              status=1).stderr
        self.assertIn("status 9", error)

    def test_backends_that_disagree_fail(self):
        # The request for an ldst of 0xab reaches one backend as 0xac, which passes its own check.
        launcher = ('f() { case $1 in *-omp) sed -u s/ab000000/ac000000/ | "$@";;'
                    ' *) "$@";; esac; }; f')
        done = self.call(PLAIN, "run", "mutex", *QUICK, "--ldst", "171,10", "--launcher", launcher,
                         "--json", "r.json", status=1)
        self.assertIn("digests differ", done.stdout)
        results = self.read("r.json")
        self.assertEqual([(row["backend"], row["ldst"], row["reason"])
                          for row in results["failures"]],
                         [(name, 171, "the backends' digests differ") for name in ("hip", "omp")])
        self.assertEqual({row["ldst"] for row in results["benchmarks"]}, {10})

    def test_a_launchers_own_output_is_passed_on(self):
        done = self.teamsync("run", "mutex", *QUICK, "--launcher",
                             'f() { echo profiling; "$@"; seq 50000; }; f')
        self.assertIn("profiling", done.stderr)
        self.assertIn("\n50000\n", done.stderr)

    def test_a_launchers_lines_may_look_like_ours(self):
        done = self.teamsync("run", "mutex", *QUICK, "--launcher",
                             'f() { echo me@teamsync said; printf @first; "$@"; printf @last; }; f')
        self.assertEqual(done.stderr, "me@teamsync said\n@first\n@last\n")

    def test_srun_is_told_that_the_backends_share_the_gpu(self):
        self.teamsync("run", "mutex", *QUICK, "--launcher", '[ "$SLURM_OVERLAP" = 1 ] && exec')

    def test_an_unwritable_path_is_refused_first(self):
        for path in ("missing/r.json", ".", ""):
            done = self.teamsync("run", *QUICK, "--json", path, status=2)
            self.assertIn("cannot write", done.stderr)
            self.assertEqual(done.stdout, "")

    def test_a_full_disk_spares_the_old_file(self):
        (self.folder / "r.json").write_text("old")
        done = self.teamsync(
            "run", "mutex", *QUICK, "--json", "r.json", status=1,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)))
        self.assertIn("cannot write 'r.json'", done.stderr)
        self.assertIn("passed", done.stdout)
        self.assertEqual({path.name: path.read_text() for path in self.folder.iterdir()},
                         {"r.json": "old"})

    def test_a_full_standard_output(self):
        self.assertIn("cannot write the output",
                      self.call("sh", "-c", '"$0" list >/dev/full', SANITIZED, status=1).stderr)

    def test_memory_stays_within_three_times_the_storage(self):
        storage_kib = 4 * 64 * 100001 * 4 // 1024
        backend = subprocess.Popen([PLAIN.with_name("teamsync-hip"), "noSync", "100000", "4", "1",
                                    "--device", "cpu"], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(backend.pid, 0)
        backend.returncode = status
        self.assertEqual(status, 0)
        self.assertLess(usage.ru_maxrss, 3 * storage_kib + 50000)


if __name__ == "__main__":
    unittest.main()
