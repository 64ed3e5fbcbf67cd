"""A consumer outside the checkout, in each way that it can get teamsync."""

import os
import shutil
import tarfile
import unittest
from unittest import mock

from support import BUILD, QUICK, SOURCE, Case

CMAKE = os.environ["CMAKE"]
CUDA_COMPILER = shutil.which(os.environ["CUDA_COMPILER"])
OFFLOAD_FLAGS = os.environ["OFFLOAD_FLAGS"]


class Install(Case):
    def copy_source(self):
        return shutil.copytree(SOURCE, self.folder / "source",
                               ignore=shutil.ignore_patterns(".*", "build"))

    def use(self, *definitions):
        shutil.copytree(SOURCE / "examples" / "consumer", self.folder / "consumer")
        self.call(CMAKE, "-S", "consumer", "-B", "used", "-DCMAKE_C_STANDARD=11",
                  "-DCMAKE_C_EXTENSIONS=OFF", "-DCMAKE_BUILD_TYPE=Release", *definitions)
        self.call(CMAKE, "--build", "used")
        self.assertIn("cell 0 is 100", self.call(self.folder / "used" / "spread").stdout)

    def test_installed_with_the_build_tree_gone(self):
        source = self.copy_source()
        # No compiler knows this architecture, so only the quick halves for the CPU are built.
        self.call(CMAKE, "-S", source, "-B", "build", "-DTEAMSYNC_GPU_ARCHS=gfx000")
        self.call(CMAKE, "--build", "build", "--parallel", "2", "--target", "programs")
        self.call(CMAKE, "--install", "build", "--prefix", self.folder / "prefix")
        shutil.rmtree(source)
        shutil.rmtree(self.folder / "build")
        on_path = dict(os.environ, PATH=f"{self.folder}/prefix/bin:{os.environ['PATH']}")
        table = self.call("teamsync", "run", "mutex", *QUICK, env=on_path).stdout
        self.assertIn("passed, digests equal", table)
        self.use(f"-DCMAKE_PREFIX_PATH={self.folder}/prefix")

    def unpack_package(self):
        self.call(os.path.join(os.path.dirname(CMAKE), "cpack"), "--config",
                  BUILD / "CPackConfig.cmake", "-B", self.folder / "package",
                  "-D", "CPACK_CMAKE_GENERATOR=Ninja")  # whose packages need no rebuild first
        (archive,) = self.folder.glob("package/*.tar.gz")
        with tarfile.open(archive) as package:
            package.extractall(self.folder / "unpacked")
        (prefix,) = (self.folder / "unpacked").iterdir()
        return prefix

    def test_package(self):
        prefix = self.unpack_package()
        self.call(prefix / "bin" / "teamsync", "run", "mutex", *QUICK)
        self.use(f"-DCMAKE_PREFIX_PATH={prefix}")

    @unittest.skipUnless(CUDA_COMPILER, "nvcc is not installed")
    def test_hip_consumer_builds(self):
        self.use(f"-DCMAKE_PREFIX_PATH={self.unpack_package()}", "-DCMAKE_CUDA_ARCHITECTURES=90",
                 f"-DCMAKE_CUDA_COMPILER={CUDA_COMPILER}")
        self.assertTrue((self.folder / "used" / "count").exists())

    @unittest.skipUnless(OFFLOAD_FLAGS, "this compiler cannot offload to gfx90a")
    def test_ompx_consumer_builds_and_refuses_the_host(self):
        with mock.patch.dict(os.environ, OMP_TARGET_OFFLOAD="disabled"):
            self.use(f"-DCMAKE_PREFIX_PATH={self.unpack_package()}",
                     f"-DCMAKE_C_FLAGS={OFFLOAD_FLAGS}")
            program = self.folder / "used" / "count_bare"
            self.assertIn(b"amdgcn-amd-amdhsa--gfx90a", program.read_bytes())
            self.assertIn("a bare kernel needs a GPU", self.call(program, status=1).stderr)

    @unittest.skipUnless(OFFLOAD_FLAGS, "this compiler cannot offload to gfx90a")
    def test_two_files_build_for_a_gpu_without_optimization_flags(self):
        prefix = self.unpack_package()
        for build_type in ("", "Debug"):
            build = self.folder / f"build{build_type}"
            self.call(CMAKE, "-S", SOURCE / "tests" / "consumer", "-B", build,
                      f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_BUILD_TYPE={build_type}",
                      f"-DCMAKE_C_FLAGS={OFFLOAD_FLAGS}", f"-DCMAKE_CXX_FLAGS={OFFLOAD_FLAGS}")
            commands = self.call(CMAKE, "--build", build, "--verbose").stdout
            self.assertEqual(commands.count("-foffload-lto"), 3)  # two compiles and the link
            self.call(build / "two_files", env=dict(os.environ, OMP_TARGET_OFFLOAD="disabled"))

    @unittest.skipUnless(OFFLOAD_FLAGS, "this compiler cannot offload to gfx90a")
    def test_no_optimization_by_hand_says_what_to_pass(self):
        done = self.call(os.environ["CC"], "-fopenmp", *OFFLOAD_FLAGS.split(), "-I",
                         BUILD / "include", "-c", SOURCE / "examples" / "consumer" / "spread.c",
                         status=1)
        self.assertIn("needs -O2", done.stderr)

    def test_headers_are_clean_under_both_compilers_and_languages(self):
        for compiler in ("gcc", os.environ["CC"]):
            for language in (["-xc", "-std=c11"], ["-xc++", "-std=c++17"]):
                self.call(compiler, *language, "-fopenmp", "-Wall", "-Wextra", "-Wpedantic",
                          "-Werror", "-I", BUILD / "include", "-c", "-", "-o", os.devnull,
                          input="#include <teamsync/omp/all.h>\n")

    def test_gcc_leaves_the_gpus_code_out_of_the_hosts_at_every_level(self):
        for level in ("-O0", "-Og", "-O2"):
            self.call("gcc", level, "-fopenmp", "-foffload=disable", "-I", BUILD / "include",
                      SOURCE / "examples" / "consumer" / "spread.c")
            done = self.call(self.folder / "a.out",
                             env=dict(os.environ, OMP_TARGET_OFFLOAD="disabled"))
            self.assertIn("cell 0 is 100", done.stdout)

    def test_fetched_builds_only_the_library(self):
        source = self.copy_source()
        for command in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "teamsync"]):
            self.call("git", "-C", source, "-c", "user.name=test", "-c", "user.email=", *command)
        self.use(f"-DTEAMSYNC_GIT={source.as_uri()}")
        self.assertEqual(list((self.folder / "used" / "_deps").rglob("*.o")), [])


if __name__ == "__main__":
    unittest.main()
