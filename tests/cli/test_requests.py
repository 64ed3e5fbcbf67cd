"""Good and bad command lines."""

import os
import re
import unittest

from support import BUILD, PLAIN, QUICK, SANITIZED, Case

BAD_COUNTS = ["abc", "-1", "0", "10x5", "99999999999", ""]


def heterosync_names():
    names = [f"{tree}TreeBarrUniq{exchange}" for tree in ("atomic", "lf")
             for exchange in ("", "LocalExch")]
    names += [mutex + scope for mutex in ("spinMutex", "spinMutexEBO", "sleepMutex", "faMutex")
              for scope in ("", "Uniq")]
    names += [f"{semaphore}{readers}" for readers in (1, 2, 10, 120) for semaphore in
              ("spinSem", "spinSemEBO", "spinSemUniq", "spinSemEBOUniq", "PRspinSem",
               "PRspinSemEBO")]
    return names + [f"atomicTreeBarrUniq{exchange}{form}SRB" for exchange in ("", "LocalExch")
                    for form in ("", "Naive", "NaiveAll")]


class Requests(Case):
    def backend(self, *arguments, **options):
        return self.call(BUILD / "asan" / "teamsync-hip", *arguments, "--device", "cpu", **options)

    def test_list_has_all_of_heterosync(self):
        listed = [line.split()[0] for line in self.teamsync("list").stdout.splitlines()]
        self.assertEqual(len(set(heterosync_names()) & set(listed)), 42)
        self.assertEqual(len(listed), len(set(listed)))

    def test_table_on_the_cpu_says_so(self):
        table = self.call(PLAIN, "run", "faMutex", *QUICK).stdout
        self.assertIn("CPU threads, not a GPU", table)
        self.assertRegex(table, r"faMutex +3 .* passed, digests equal")

    def test_openmps_limits_in_the_environment_change_nothing(self):
        for setting in ("OMP_THREAD_LIMIT=1", "OMP_DYNAMIC=true", "OMP_NUM_TEAMS=4",
                        "OMP_MAX_ACTIVE_LEVELS=0", "KMP_ALL_THREADS=2", "KMP_LIBRARY=serial"):
            self.call("env", setting, PLAIN, "run", "queueTeam", "handoff", "barrier", *QUICK,
                      "--teams", "8", "--iters", "2", "--backend", "omp", "--json", "r.json")
            rows = self.read("r.json")["benchmarks"]
            self.assertEqual({row["real_threads"] for row in rows}, {2})
        done = self.call("env", "OMP_THREAD_LIMIT=1", PLAIN.with_name("teamsync-omp"), "handoff",
                         1, 2, 2, "--device", "cpu")
        self.assertIn("PASSED", done.stdout)

    def test_the_backends_are_found_through_a_link_on_the_path(self):
        (self.folder / "alias").symlink_to(SANITIZED)
        self.assertIn("passed", self.call("alias", "run", "mutex", *QUICK,
                                          env=os.environ | {"PATH": str(self.folder)}).stdout)

    def test_devices(self):
        self.assertRegex(self.call(PLAIN, "devices").stdout, r"(?m)^omp +cpu +CPU")

    def test_bad_counts_name_the_argument_and_its_range(self):
        for bad in BAD_COUNTS:
            for option in ("--teams", "--threads", "--ldst", "--iters", "--repeats", "--rounds"):
                if (option, bad) != ("--ldst", "0"):
                    error = self.teamsync("run", option, bad, status=2).stderr
                    self.assertRegex(error, option + r".* from \d+ to \d+")
            for place, name in enumerate(("LDST", "TEAMS", "ITERS")):
                if (name, bad) != ("LDST", "0"):
                    counts = [bad if i == place else "2" for i in range(3)]
                    error = self.backend("spinMutex", *counts, status=2).stderr
                    self.assertRegex(error, name + r".* from \d+ to \d+")

    def test_a_size_that_overflows_memory_is_refused(self):
        self.assertIn("limit is 2 GiB", self.teamsync(
            "run", "barrier", "--teams", "1000000", "--ldst", "1000000", status=2).stderr)
        for name in ("barrier", "uts", "doacross"):
            self.assertIn("limit is 2 GiB",
                          self.backend(name, 1000000, 1000000, 100000000, status=2).stderr)

    def test_other_bad_requests(self):
        for arguments, cause in [
            (["run", "spinmutx"], "did you mean spinMutex?"),
            (["spinMutex"], "teamsync run NAME"),
            (["run", "--backend", "cuda"], "hip, omp and ompx"),
            (["run", "--device", "tpu"], "--device"),
            (["run", "--timeout", "nan"], "--timeout"),
            (["run", "--teams"], "needs a value"),
            (["run", "--baseline", "absent.json"], "cannot read 'absent.json'"),
            (["run", "--colour"], "unknown option"),
            (["list", "--teams", "4"], "takes no --teams"),
            (["run", "barrier", "--scope", "cu"], "Uniq mutexes"),
            (["run", "faMutexUniq", "--scope", "cu", *QUICK], "CU ids"),
            (["run", "peerMutexLibcu", *QUICK], "no chosen backend has"),
            (["trace", "barrier"], "mutexes and semaphores"),
        ]:
            self.assertIn(cause, self.teamsync(*arguments, status=2).stderr)

    def test_an_absent_device(self):
        self.assertIn("no GPU 99", self.teamsync("run", "--device", "99", status=77).stderr)

    def test_heterosync_output(self):
        lines = self.backend("spinSemEBO10", 10, 6, 4).stdout.splitlines()
        self.assertRegex(lines[0], r"^GPU Compute Capability: \d+\.\d+$")
        self.assertEqual(lines[1], "# CU: 4, Max Thrs/WG: 1024, Max WG/CU: 16, Max # WG: 64")
        self.assertEqual(lines[2], "# WGs: 6, # Ld/St: 10, # Locs Mult: 2, # Uniq Locs/WG: 704, "
                                   "# Storage Locs: 1408")
        self.assertRegex(lines[3], "Scope: device.*not a GPU")
        self.assertEqual(lines[4], "ebo_sem_010_004")
        (timing,) = [line for line in lines if "average" in line]
        self.assertGreater(float(timing.split(":")[2].split("m")[0]), 0)
        self.assertEqual(lines[6:], ["Comparing GPU results to golden results:", "PASSED!"])

    def test_every_benchmark_survives_ten_launches(self):
        for name in re.findall(r"(?m)^(?!peer)\S+", self.teamsync("list").stdout):
            self.call(BUILD / "bin" / "teamsync-omp", name, 3, 5, 1, "--device", "cpu")

    def test_assumed_scope_is_marked(self):
        self.assertIn("Scope: assumed",
                      self.backend("faMutexUniq", 1, 9, 2, "--scope=assumed").stdout)
        self.teamsync("run", "*Uniq2", "--scope", "assumed", *QUICK, "--json", "r.json")
        names = {row["name"] for row in self.read("r.json")["benchmarks"]}
        self.assertIn("spinSemUniq2/hip/teams:3/threads:64/ldst:10/scope:assumed", names)

    def traced_sections(self, program, lock):
        """When each section began and ended and whose it was, in order."""
        drawn = self.call(program, "trace", lock, "--device", "cpu", "--html", "t.html").stdout
        rows = re.findall(r"(?m)^team \d+ +\|(.*)\|$", drawn)
        self.assertEqual(["#" in row for row in rows], [True] * 8)
        bars = re.findall(r'd="M([\d.]+) (\d+)h([\d.]+)"[^>]*stroke-width="18"',
                          (self.folder / "t.html").read_text())
        self.assertEqual(len(bars), 8 * 5)
        return sorted((float(x), float(x) + float(width), y) for x, y, width in bars)

    def test_trace_shows_one_holder_at_a_time(self):
        sections = self.traced_sections(SANITIZED, "faMutex")
        for (_, end, _), (start, _, _) in zip(sections, sections[1:]):
            self.assertLessEqual(end, start + 0.2)  # the page rounds to tenths

    def test_trace_shows_a_ticket_lock_taking_turns(self):
        # On real threads, a team that is descheduled before it draws a ticket misses its turn.
        scheduled = BUILD / "tests" / "mutants" / "teamsync"
        holders = [team for _, _, team in self.traced_sections(scheduled, "faMutex")]
        self.assertEqual(holders, holders[:8] * 5)
        holders = [team for _, _, team in self.traced_sections(scheduled, "spinMutex")]
        self.assertNotEqual(holders, holders[:8] * 5)


if __name__ == "__main__":
    unittest.main()
