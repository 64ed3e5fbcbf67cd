"""Seeded random cases, with random delays in the witness pass. SEED chooses other ones."""

import os
import random
import re
import unittest

from support import PLAIN, Case


class Random(Case):
    def test_both_models_agree(self):
        draw = random.Random(int(os.environ.get("SEED", 1)))
        names = re.findall(r"(?m)^(?!peer)\S+", self.call(PLAIN, "list").stdout)
        for _ in range(150):
            command = (f"run {draw.choice(names)} --device cpu --repeats 1"
                       f" --teams {draw.randint(1, draw.choice([6, 40]))}"
                       f" --threads {draw.randint(1, draw.choice([5, 130]))}"
                       f" --ldst {draw.randint(0, 40)} --iters {draw.randint(1, 9)}"
                       f" --seed {draw.randint(1, 2**32 - 1)}")
            with self.subTest(f"teamsync {command}"):
                self.assertIn("passed, digests equal", self.call(PLAIN, *command.split()).stdout)


if __name__ == "__main__":
    unittest.main()
