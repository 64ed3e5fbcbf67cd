"""No output replaces an input, another output, or good results with none."""

import json
import os
import unittest

from support import PLAIN, QUICK, SANITIZED, Case

RUN = ["run", "mutex", *QUICK]


class Outputs(Case):
    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}

    def refuses(self, cause, *arguments):
        before = self.files()
        self.assertIn(cause, self.teamsync(*arguments, status=2).stderr)
        self.assertEqual(self.files(), before)

    def spellings(self, name):
        (self.folder / "link").symlink_to(name)
        (self.folder / "here").symlink_to(".")
        return [name, f"./{name}", self.folder / name, "link", f"here/{name}"]

    def test_an_input_is_kept_however_it_is_spelled(self):
        self.write("r.json", self.saved())
        os.link(self.folder / "r.json", self.folder / "twin")
        for path in [*self.spellings("r.json"), "twin"]:
            self.refuses("is an input", "report", "r.json", "--html", path)
        self.refuses("is an input", *RUN, "--baseline", "r.json", "--json", "link")
        self.call("sh", "-c", '"$0" report r.json --csv - >>r.json', SANITIZED, status=2)
        self.assertEqual(self.read("r.json"), self.saved())

    def test_a_forgotten_file_name_costs_no_result(self):
        text = json.dumps(self.saved())
        (self.folder / "b.json").write_text(text)
        for content in (text.encode(), text.encode("utf-16"), f"\n{text:.99}".encode("utf-8-sig")):
            (self.folder / "a.json").write_bytes(content)
            self.refuses("the JSON in 'a.json'", "report", "--html", "a.json", "b.json")
        self.refuses("the JSON in 'a.json'", *RUN, "--csv", "a.json")
        self.refuses("the JSON in 'a.json'", "trace", "mutex", "--html", "a.json")

    def test_two_formats_never_share_a_file(self):
        paths = self.spellings("x")
        for path in paths:
            self.refuses("are one file", *RUN, "--json", "x", "--csv", path)
        (self.folder / "x").write_text("old")
        for path in paths:
            self.refuses("are one file", *RUN, "--html", "x", "--csv", path)
        self.refuses("are one file", *RUN, "--json", "-", "--csv", "/dev/stdout")
        done = self.teamsync(*RUN, "--json", os.devnull, "--csv", os.devnull)
        self.assertIn("passed", done.stdout)

    def test_a_link_leads_to_the_file_that_is_written(self):
        (self.folder / "latest").symlink_to("r.json")
        for label in ("first", "second"):
            self.teamsync(*RUN, "--json", "latest", "--label", label)
            self.assertEqual(self.read("r.json")["context"]["label"], label)

    def test_a_log_is_appended_to(self):
        self.write("r.json", self.saved())
        for output in ("/dev/stdout >>log", "- >>log", "log >>log", "/dev/stderr 2>>log",
                       "/dev/fd/3 3>>log", "/dev/fd/300 300>>log"):
            (self.folder / "log").write_text("earlier\n")
            self.call("bash", "-c", f'"$0" report r.json --csv {output}', SANITIZED)
            self.assertRegex((self.folder / "log").read_text(), "^earlier\nrun,device,")

    def test_a_log_that_is_also_open_for_reading_is_appended_to(self):
        self.write("r.json", self.saved())
        (self.folder / "log").write_text("earlier\n")
        with (self.folder / "log").open("a+") as log:
            self.teamsync("report", "r.json", "--csv", "log", pass_fds=[log.fileno()])
        self.assertRegex((self.folder / "log").read_text(), "^earlier\nrun,device,")

    def test_an_error_keeps_its_cause_after_a_long_path(self):
        self.refuses("r.json': No such file", *RUN, "--json", "absent/" * 100 + "r.json")

    def test_a_long_path_is_cut_between_characters(self):
        for shift in ("", "x"):
            self.refuses("é...é", *RUN, "--json", f"absent{shift}/{'é' * 400}{shift}")

    def test_standard_output_holds_its_format_alone(self):
        for path in ("-", "/dev/stdout"):
            done = self.teamsync(*RUN, "--json", path)
            self.assertEqual(len(json.loads(done.stdout)["benchmarks"]), 3)
            self.assertIn("passed", done.stderr)
        page = self.teamsync("trace", "mutex", "--device", "cpu", "--html", "-").stdout
        self.assertRegex(page, "(?s)^<!doctype.*</html>\n$")
        self.assertEqual(self.files(), {})

    def test_one_backends_trace_does_not_replace_anothers(self):
        self.call(PLAIN, "trace", "mutex", "--device", "cpu", "--backend", "hip,omp", "--html", "t")
        self.assertRegex((self.folder / "t").read_text(), "(?s)mutex on hip.*<svg.*on omp.*<svg")

    def test_a_run_in_which_nothing_passes_keeps_the_old_files(self):
        self.teamsync(*RUN, "--json", "r.json", "--csv", "r.csv", "--html", "r.html")
        too_many = ["run", "barrier", "--device", "cpu", "--teams", "300"]
        self.refuses("'r.json' is left as it was", *too_many, "--json", "r.json", "--csv", "r.csv")
        self.teamsync(*too_many, "--json", "failures.json", status=2)
        self.assertEqual(len(self.read("failures.json")["failures"]), 1)
        self.refuses("no case passed", "report", "failures.json", "--html", "r.html")


if __name__ == "__main__":
    unittest.main()
