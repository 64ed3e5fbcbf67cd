"""Our side of what only ROCm machines show, against the stand-in of tests/rocm."""

import json
import os
import unittest

from support import BUILD, SOURCE, Case

STAND_IN = BUILD / "stand-in" / "teamsync"
SMALL = ["--device", "gpu", "--iters", "2", "--repeats", "1", "--ldst", "1"]


@unittest.skipUnless(STAND_IN.exists(), "the stand-in needs HIP")
class StandIn(Case):
    def on(self, machine, *arguments, status=0, images="gfx1036 gfx1100 gfx90a gfx942 gfx950",
           **variables):
        variables |= {"STAND_IN_MACHINE": machine, "STAND_IN_IMAGES": images}
        inherited = {name: value for name, value in os.environ.items()
                     if not name.endswith("_VISIBLE_DEVICES")}
        done = self.call(STAND_IN, *arguments, status=status, env=inherited | variables)
        return done.stdout + done.stderr

    def test_devices_shows_what_each_backend_got(self):
        listing = self.on("desktop", "devices")
        self.assertRegex(listing, r"hip +0 +Radeon RX 7900 .*4 CUs.* at 0000:03:00.0 node 1\n")
        self.assertRegex(listing, r"omp +1 +Radeon RX 7900 .*4 CUs.* at 0000:03:00.0 node 1\n")
        self.assertEqual(listing.count("at most 1024 threads"), 2)
        self.assertEqual(listing.count("at most 993 threads"), 2)
        self.assertEqual(listing.count("30 teams of 64 threads stay resident"), 4)

    def test_all_backends_take_the_gpu_of_the_first(self):
        """The command that repeats a failure has the number that OpenMP gives the GPU."""
        for machine, variables, number in (("desktop", {}, 1), ("mi300a", {}, 0),
                                           ("desktop", {"images": "gfx1100 gfx1036"}, 0),
                                           ("mi300a", {"HIP_VISIBLE_DEVICES": "2"}, 2),
                                           ("mi300a", {"CUDA_VISIBLE_DEVICES": "1"}, 1),
                                           ("partitions", {"HIP_VISIBLE_DEVICES": "1"}, 1)):
            self.assertIn("passed, digests equal",
                          self.on(machine, "run", "mutex", "--teams", "3", *SMALL, **variables))
            self.on(machine, "run", "mutex", "--teams", "1", "--threads", "1024", *SMALL,
                    "--json", "out.json", status=2, **variables)
            (failure,) = self.read("out.json")["failures"]
            self.assertRegex(failure["command"], f"--backend omp .*--device {number}$")

    def test_an_empty_list_hides_every_gpu_from_hip(self):
        listing = self.on("mi300a", "devices", HIP_VISIBLE_DEVICES="", CUDA_VISIBLE_DEVICES="1")
        self.assertNotRegex(listing, r"hip +\d +MI300A")
        self.assertRegex(listing, r"omp +2 +MI300A")

    def test_a_gpu_that_one_backend_lacks_is_refused(self):
        self.assertRegex(self.on("desktop", "run", "mutex", *SMALL, images="gfx1036", status=2),
                         "hip runs on Radeon RX 7900 .* which omp cannot use")

    def test_teams_are_no_wider_than_amdclang_makes_them(self):
        run = ["run", "mutex", "--teams", "2", *SMALL, "--threads"]
        self.assertIn("at most 961 threads", self.on("mi250", *run, "962", status=2))
        self.on("mi250", *run, "max", "--json", "out.json")
        self.assertEqual({row["threads"] for row in self.read("out.json")["benchmarks"]}, {961})

    def test_a_trace_follows_the_rate_of_the_clock(self):
        for machine in ("mi250", "mi355"):
            self.assertIn("5000 us in all", self.on(machine, "trace", "mutex", "--device", "gpu",
                                                    "--teams", "2", "--iters", "1"))

    def teams_of(self, machine, benchmark):
        self.on(machine, "run", benchmark, "--teams", "max", *SMALL, "--json", "out.json")
        return {row["teams"] for row in self.read("out.json")["benchmarks"]}

    def test_max_teams_fit_when_asked_for_exactly(self):
        self.assertEqual(self.teams_of("mi250", "barrier"), {30})
        self.assertEqual(self.teams_of("mi355", "barrier"), {24})

    def test_a_cooperative_launch_keeps_to_its_own_limit(self):
        self.assertEqual(self.teams_of("mi250", "peerBarrierGrid"), {20})
        run = ["run", "peerBarrierGrid", "--teams", "21", *SMALL]
        self.assertIn("only 20 fit", self.on("mi250", *run, status=2))
        self.assertIn("no chosen backend has", self.on("desktop", *run, status=2))

    def test_a_cooperative_launch_leaves_out_the_last_cus_of_gfx90a(self):
        run = ["run", "peerBarrierGrid", "--teams", "41", *SMALL]
        self.assertIn("only 40 fit", self.on("mi210", *run, status=2))
        self.assertIn("only 40 fit", self.on("mi210", *run, status=2, HSA_COOP_CU_COUNT="1"))

    def test_cu_scope_is_offered_on_gfx950(self):
        """CPU threads have no CU ids, so an admitted case then fails on those."""
        run = ["run", "spinMutexUniq", "--scope", "cu", "--backend", "hip", "--teams", "2", *SMALL]
        self.assertIn("the CU ids are not usable", self.on("mi355", *run, status=1))
        self.assertIn("--scope cu needs", self.on("desktop", *run, status=2))


class Build(Case):
    def test_a_compiler_like_amdclang_is_asked_for_wide_teams(self):
        option = "-fopenmp-gpu-threads-per-team=1024"
        compiler = self.folder / "amdclang"
        compiler.write_text(f'#!/bin/sh\nfor word; do shift; [ "$word" = {option} ] || '
                            f'set -- "$@" "$word"; done\nexec "{os.environ["CC"]}" "$@"\n')
        compiler.chmod(0o755)
        self.call(os.environ["CMAKE"], "-S", SOURCE, "-B", "build", "-DTEAMSYNC_GPU_ARCHS=gfx90a",
                  f"-DCMAKE_C_COMPILER={compiler}")
        commands = [entry["command"] for entry in self.read("build/compile_commands.json")
                    if entry["file"].endswith("regions.c") and "gfx90a" in entry["command"]]
        if not commands:
            self.skipTest("this compiler cannot offload to gfx90a")
        self.assertEqual([command for command in commands if option not in command], [])

    def test_every_gpu_test_brings_the_description_of_the_machine(self):
        ctest = os.path.join(os.path.dirname(os.environ["CMAKE"]), "ctest")
        (self.folder / "CTestTestfile.cmake").write_text(f'subdirs("{BUILD}")\n')
        tests = json.loads(self.call(ctest, "-L", "gpu", "--show-only=json-v1").stdout)["tests"]
        without = [test["name"] for test in tests
                   if {"name": "FIXTURES_REQUIRED", "value": ["machine"]} not in test["properties"]]
        self.assertEqual(without, ["gpu.describe_machine"])
        self.call(ctest, "-R", "^gpu.describe_machine$")
        log = (self.folder / "Testing" / "Temporary" / "LastTest.log").read_text()
        self.assertRegex(log, r"(?s)== Build.*CMAKE_C_COMPILER.*== Devices.*hip +cpu")


if __name__ == "__main__":
    unittest.main()
