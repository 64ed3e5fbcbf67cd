"""The installed headers: what is public is declared and explained, and the rest is marked."""

import re
import unittest

from support import SOURCE

LIBRARY = SOURCE / "common" / "library"
API = (LIBRARY / "api.h").read_text()
HEADERS = [*LIBRARY.rglob("*.h"), *SOURCE.glob("hip/*.h"), *SOURCE.glob("hip/isa/*.h"),
           *SOURCE.glob("omp/*.h")]


def code_of(path):
    return re.sub("//.*", "", path.read_text())


def names_in(text):
    return set(re.findall(r"(?<![\w\\])(?:ts|TS)_\w+", text))


class Interface(unittest.TestCase):
    functions = re.findall(r"(?m)^(//)?.*\nTS_FN \w+ (ts_\w+)\(", API)

    def test_every_other_name_is_marked_internal(self):
        public = names_in(API + code_of(LIBRARY / "types.h") + code_of(LIBRARY / "state.h"))
        for header in HEADERS:
            self.assertEqual(names_in(code_of(header)) - public, set(), header)

    def test_every_function_has_a_comment_and_a_place_in_the_manual(self):
        manual = names_in(" ".join(page.read_text() for page in SOURCE.glob("docs/library/*.md")))
        self.assertEqual(len(self.functions), API.count("\nTS_FN "))
        self.assertEqual([name for comment, name in self.functions if not comment], [])
        self.assertEqual({name for _, name in self.functions} - manual, set())

    def test_the_library_includes_only_itself(self):
        installed = {header.resolve() for header in HEADERS}
        for header in HEADERS:
            for name in re.findall(r'#include "(.*)"', code_of(header)):
                self.assertIn((header.parent / name).resolve(), installed)

    def test_the_openmp_primitives_are_written_in_directives(self):
        for header in SOURCE.glob("omp/*.h"):
            if header.name != "word.h":
                self.assertNotRegex(code_of(header), r"(ts_word|tsi_wide)_\w+\(|__atomic", header)

    def test_links_to_lines_of_code_name_the_function_there(self):
        links = [(page, *link) for page in SOURCE.glob("docs/**/*.md")
                 for link in re.findall(r"\[`(\w+)`\]\(([^)]+)#L(\d+)\)", page.read_text())]
        self.assertTrue(links)
        for page, function, path, number in links:
            lines = (page.parent / path).read_text().splitlines()
            self.assertRegex(lines[int(number) - 1], rf"^TS_FN .*\b{function}\(", page)


if __name__ == "__main__":
    unittest.main()
