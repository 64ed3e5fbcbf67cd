"""Checks the orderings in the final linked kernels of a backend's program."""

import argparse
import re
import sys
from collections import defaultdict
from pathlib import Path

import amd
import ptx
from elf import Image, images_with_kernels
from flow import Instruction

# Not ours, or ordered at team scope on purpose.
LEFT_OUT = re.compile(r"libcu_.*|cuda_.*|bare_.*|grid_.*|replay_solver|.*_local")
# A channel has no fence, so these have rules of their own in place of a release and an acquire.
CHANNELS = {"stencil4", "stencil8", "stream"}
UNORDERED = {"unsynchronized", "team_sync", "team_share", "split_counter", "relaunch",
             "graph_search_level", "wavefront_diagonal", "replay", "replay_stencil",
             "replay_wavefront", *CHANNELS}
# These never wait, or acquire nothing when they do.
NO_ACQUIRING_POLL = {"exchange4", "exchange8", "reference_counter", "lock_try", "roll_join"}
SPMD = 2


def kernel_of(symbol: str) -> str | None:
    """A region's `chained_` twin counts as more code of the same kernel."""
    match = re.search(r"ts_kernel_(\w+?)(_l\d+\w*)?$", symbol)
    return match[1] if match and not LEFT_OUT.fullmatch(match[1]) else None


def find_faults(image: Image, arch: str, tools: Path) -> dict[str, list[str]]:
    on_amd = arch.startswith("gfx")
    kernels: dict[str, list[Instruction]] = defaultdict(list)
    functions = amd.disassemble(image, tools) if on_amd else ptx.disassemble(image)
    for symbol, code in functions.items():
        if name := kernel_of(symbol):
            kernels[name] += code
    faults = {}
    for name, code in kernels.items():
        synchronizes = name not in UNORDERED
        waits = synchronizes and name not in NO_ACQUIRING_POLL
        faults[name] = list(amd.check(code, arch, synchronizes) if on_amd else
                            ptx.check(code, synchronizes, waits))
        if name in CHANNELS:
            faults[name] += amd.check_channel(code) if on_amd else ptx.check_channel(code)
    # Only standard OpenMP kernels have an environment; bare ones are SPMD by definition.
    for symbol, environment in image.objects("_kernel_environment").items():
        if not environment[2] & SPMD:
            faults[kernel_of(symbol) or symbol].append("not SPMD")
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="LLVM's bin folder")
    parser.add_argument("arch")
    parser.add_argument("program", type=Path)
    parser.add_argument("--expect", help="for a mutant: the complaint that every kernel must draw")
    options = parser.parse_args()
    machine = "amdgcn" if options.arch.startswith("gfx") else "nvptx"
    faults: dict[str, list[str]] = {}
    for image in images_with_kernels(options.program.read_bytes(), machine):
        faults |= find_faults(image, options.arch, options.tools)
    wrong = 0
    for name, complaints in faults.items():
        if options.expect is None:
            wrong += bool(complaints)
            print(*(f"{name}: {complaint}\n" for complaint in complaints), sep="", end="")
        elif not any(options.expect in complaint for complaint in complaints):
            wrong += 1
            print(f"{name}: the mutant went unnoticed")
    print(f"{len(faults)} kernels checked, {wrong} wrong")
    return 1 if wrong or not faults else 0


if __name__ == "__main__":
    sys.exit(main())
