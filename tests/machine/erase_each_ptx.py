"""Shows that the counts of ptx.py can fail: erases the fence of each of the mutex's releases and
cuts each loop in which a channel waits, one at a time, and expects the complaint about it."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import ptx
from elf import images_with_kernels
from erase_each import is_noticed
from flow import Instruction, last_of
from inspect_kernels import kernel_of


def erase_releases(code: list[Instruction]) -> Iterator[bool]:
    for write in ptx.releases_of(code):
        texts = {fence: fence.text for fence in last_of(write, ptx.is_fence)}
        for fence in texts:
            fence.text = "nop"
        yield is_noticed("no release", ptx.check(code, True, True))
        for fence, text in texts.items():
            fence.text = text


def cut_waits(code: list[Instruction]) -> Iterator[bool]:
    for loop in ptx.waits_of(code):
        edges = {instruction: instruction.after for instruction in loop}
        for instruction in loop:
            instruction.after = []
        yield is_noticed("no poll of a channel", ptx.check_channel(code))
        for instruction, after in edges.items():
            instruction.after = after


def make_stores_plain(code: list[Instruction]) -> bool:
    """A third of them, since the compiler may have copied a few."""
    for store in ptx.wide_stores_of(code)[::3]:
        store.text = "st.global.u64"
    return is_noticed("no write of a channel", ptx.check_channel(code))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    images = images_with_kernels(parser.parse_args().program.read_bytes(), "nvptx")
    kernels = {kernel_of(symbol): code for image in images
               for symbol, code in ptx.disassemble(image).items()}
    noticed = [*erase_releases(kernels["mutex"]), *cut_waits(kernels["stream"]),
               make_stores_plain(kernels["stream"])]
    return 0 if all(noticed) else 1


if __name__ == "__main__":
    sys.exit(main())
