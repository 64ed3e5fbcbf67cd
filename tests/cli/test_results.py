"""Result files, and the reports and comparisons that are made of them."""

import json
import os
import random
import resource
import shutil
import unittest

from support import PLAIN, QUICK, SAVED, Case

HOSTILE = '=cmd|"/c", <script>document.title="owned"</script> & \'x\''
GOOGLE_COMPARE = "/usr/share/benchmark/compare.py"


def scaled(document, factor, scatter=0.001):
    """The same cases, with times of 1000 x `factor` that scatter evenly by a fraction."""
    rows = [dict(row, real_time=1000 * factor * (1 + scatter * (step - 3) / 3))
            for row in document["benchmarks"] if row["repetition_index"] == 0 for step in range(7)]
    return dict(document, benchmarks=rows)


class Results(Case):
    def test_json_has_the_contracts_fields(self):
        self.call(PLAIN, "run", "faMutex", *QUICK, "--json", "r.json")
        results = self.read("r.json")
        self.assertEqual(results["context"]["format_version"], 1)
        self.assertEqual(results["failures"], [])
        rows = results["benchmarks"]
        self.assertEqual([(row["name"], row["repetition_index"]) for row in rows],
                         [(f"faMutex/{backend}/teams:3/threads:64/ldst:10", index)
                          for backend in ("hip", "omp") for index in range(3)])
        self.assertEqual(len({row["digest"] for row in rows}), 1)
        for row in rows:
            self.assertEqual((row["run_type"], row["time_unit"], row["iterations"]),
                             ("iteration", "ns", 60))
            self.assertGreater(min(row["real_time"], row["cpu_time"]), 0)

    def test_equal_arguments_give_equal_digests_in_separate_runs(self):
        digests = set()
        for backend in ("hip", "omp"):
            self.call(PLAIN, "run", "spinSem2", "--device", "cpu", "--backend", backend, "--json",
                      "r.json")
            rows = self.read("r.json")["benchmarks"]
            self.assertGreaterEqual(len(rows), 3)
            digests |= {row["digest"] for row in rows}
        self.assertEqual(len(digests), 1)

    @unittest.skipUnless(os.path.exists(GOOGLE_COMPARE), "libbenchmark-tools is not installed")
    def test_google_benchmark_reads_it(self):
        saved = SAVED / "format-1.json"
        self.assertIn("mutex/hip/teams", self.call("/usr/bin/python3", GOOGLE_COMPARE, "benchmarks",
                                                   saved, saved).stdout)

    def test_format_1_opens_whole(self):
        saved = self.saved()
        rows = self.rows_of(SAVED / "format-1.json")
        self.assertEqual(len(rows), len({row["name"] for row in saved["benchmarks"]})
                         + len(saved["failures"]))
        times = sorted(row["real_time"] for row in saved["benchmarks"]
                       if row["name"] == saved["benchmarks"][0]["name"])
        self.assertAlmostEqual(float(rows[0]["median_ns"]) / times[1], 1, places=5)
        self.assertEqual(rows[-1]["status"], "refused")

    def test_a_file_saved_again_reads_the_same(self):
        document = self.saved()
        expected = self.teamsync("report", self.write("r.json", document)).stdout
        document["benchmarks"][0]["teams"] *= 1.0
        text = json.dumps(document, indent="\t", sort_keys=True).replace("\n", "\r\n") + "\r\n\r\n"
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            (self.folder / "r.json").write_bytes(text.encode(encoding))
            self.assertEqual(self.teamsync("report", "r.json").stdout, expected)

    def test_a_damaged_file_gets_the_cause(self):
        good = self.saved()
        row = good["benchmarks"][0]
        for text, cause in [
            ("", "not valid JSON"),
            (json.dumps(good, indent=1)[:3000], "not valid JSON: line"),
            ("[]", "not a whole teamsync result"),
            (json.dumps(dict(good, context={"format_version": 2})), "format version 2"),
            (json.dumps(dict(good, benchmarks=None)), '"benchmarks" must be an array'),
            (json.dumps(dict(good, benchmarks=[row, dict(row, real_time="1")])), "benchmarks[1]"),
            (json.dumps(dict(good, benchmarks=[dict(row, real_time=-1)])), "positive"),
            *[(json.dumps(dict(good, benchmarks=[dict(row, **{key: value})])), f'"{key}" must be')
              for key, value in (("teams", 2**32 + 8), ("teams", 10**30), ("threads", 1.5),
                                 ("ldst", -1), ("objects", 2**31), ("round", "1"))],
            (json.dumps(dict(good, benchmarks=[dict(row, backend="cuda")])), "backend"),
            (json.dumps(dict(good, benchmarks=[dict(row, scope="Device")])), "scope"),
        ]:
            (self.folder / "r.json").write_text(text)
            self.assertIn(cause, self.teamsync("report", "r.json", status=2).stderr)
        self.assertIn("cannot read", self.teamsync("report", "absent.json", status=2).stderr)

    def test_odd_values_never_crash_a_report(self):
        draw = random.Random(1)
        for _ in range(40):
            document = self.saved()
            row = draw.choice(document["benchmarks"])
            key = draw.choice(["real_time", "teams", "family", "benchmark", "launch_ns"])
            row[key] = {int: 2**31 - 1, float: draw.choice([1e-300, 1e308]), str: HOSTILE * 9}[
                type(row[key])]
            self.assertNotRegex(self.page_of(self.write("r.json", document)),
                                r'<script|[MLV"]-?(nan|inf)')

    def test_unequal_digests_are_said_to_differ(self):
        for changed in (slice(0, 3), slice(1, 2)):  # a backend, and one repetition
            document = self.saved()
            for row in document["benchmarks"][changed]:
                row["digest"] = "0x0"
            table = self.teamsync("report", self.write("r.json", document)).stdout
            self.assertRegex(table, r"mutex +1 .* - +- +DIGESTS DIFFER\n")
            self.assertEqual(self.rows_of("r.json")[0]["unsound"], "the digests differ")
            self.assertIn("the digests differ", self.page_of("r.json"))

    def test_many_cases_take_time_in_proportion(self):
        """The limit on processor time is ample, unless some step is quadratic."""
        document = self.saved()
        row = {key: value for key, value in document["benchmarks"][0].items() if "name" not in key}
        document["benchmarks"] = [dict(row, **{key: count}) for key in ("teams", "ldst")
                                  for count in range(20, 30020)]
        self.write("r.json", document)
        for command in (["report", "r.json", "--html", os.devnull],
                        ["compare", "r.json", "r.json"]):
            self.call(PLAIN, *command,
                      preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (20, 20)))

    def hostile_file(self):
        document = self.saved()
        document["context"]["label"] = document["context"]["device"]["name"] = HOSTILE
        document["failures"][-1]["reason"] = HOSTILE
        return self.write("hostile.json", document)

    def test_text_stays_text_in_csv(self):
        row = self.rows_of(self.hostile_file())[-1]
        self.assertEqual({row["run"], row["device"], row["reason"]}, {"'" + HOSTILE})

    @unittest.skipUnless(shutil.which("chromium"), "chromium is not installed")
    def test_the_report_in_a_browser(self):
        self.teamsync("report", SAVED / "format-1.json", self.hostile_file(), "--html", "r.html")
        page = self.call(
            "chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
            "--disable-background-networking", "--disable-component-update", "--disable-sync",
            *(["--no-sandbox"] if os.geteuid() == 0 else []), "--user-data-dir=profile",
            "--dump-dom", (self.folder / "r.html").as_uri()).stdout
        self.assertIn("<title>teamsync report</title>", page)
        self.assertNotIn("<script", page)
        self.assertIn("&lt;script&gt;", page)
        self.assertNotRegex(page, r'(src|href)="[^#]|[ML"]-?(nan|inf)')
        for part in ('id="headline"', 'id="failures"', 'id="family-barrier"', 'id="machines"'):
            self.assertIn(part, page)
        points = len({row["name"] for row in self.saved()["benchmarks"]})
        self.assertGreaterEqual(page.count("<circle"), 2 * points)

    def compare(self, new, *options, status=0):
        old = self.write("old.json", scaled(self.saved(), 1))
        return self.teamsync("compare", old, self.write("new.json", new), *options, status=status)

    def test_compare_verdicts(self):
        for factor, scatter, verdict in [(1.01, 0.001, "same"), (0.8, 0.001, "faster"),
                                         (1.2, 0.001, "slower"), (1.2, 0.5, "unclear")]:
            done = self.compare(scaled(self.saved(), factor, scatter))
            totals = done.stdout.split("\n\n")[1].splitlines()
            self.assertEqual([line.split(":")[0] for line in totals], [verdict, "still fails"])
            self.assertEqual(done.stderr, "")

    def test_a_median_that_jumps_between_two_heaps_is_no_change(self):
        for name, times in (("old.json", [1000] * 12 + [1300] * 8),
                            ("new.json", [1000] * 8 + [1300] * 12)):
            document = self.saved()
            document["benchmarks"] = [dict(document["benchmarks"][0], real_time=t) for t in times]
            self.write(name, document)
        self.assertIn("+30.0%  unclear",
                      self.teamsync("compare", "old.json", "new.json", "--fail-above", "10").stdout)

    def test_compare_as_a_gate(self):
        self.compare(scaled(self.saved(), 1.2), "--fail-above", "25")
        self.compare(scaled(self.saved(), 1.2), "--fail-above", "10", status=1)
        same = scaled(self.saved(), 1)
        lost = same["benchmarks"][0]
        same["benchmarks"] = [row for row in same["benchmarks"] if row["name"] != lost["name"]]
        self.assertIn("missing", self.compare(same, "--fail-above", "10", status=1).stdout)
        same["failures"].append(dict(lost, reason="wrong", command="", refused=False))
        self.assertIn("no longer passes", self.compare(same, "--fail-above", "10", status=1).stdout)

    def test_compare_warns_of_another_machine(self):
        other = scaled(self.saved(), 1)
        other["context"]["device"]["name"] = "another card"
        self.assertIn("machines differ in device", self.compare(other).stderr)
        self.assertIn("no case in common",
                      self.compare(dict(other, benchmarks=[], failures=[]), status=2).stderr)


if __name__ == "__main__":
    unittest.main()
