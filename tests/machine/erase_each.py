"""Shows that the rules of amd.py can fail: erases each part of a target's orderings from the
listing of a `hip` kernel, and expects the complaint about that part."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import amd
from elf import images_with_kernels
from flow import Instruction

ORDERED = "ts_kernel_queue_team"
CHANNEL = "ts_kernel_stream"

# A pattern to erase, and the complaint that must follow.
Erasures = Iterator[tuple[str, str]]


def scopes(target: amd.Target) -> Erasures:
    for kind, scope in target.scopes.items():
        yield f"(?P<kept>_{kind}_.*){scope}", f"no device scope on the {kind}"


def of_channel(target: amd.Target) -> Erasures:
    yield from scopes(target)
    yield "(?P<kept>_load_)(dwordx2|b64)", "not one access of 8 bytes"


def of_orderings(target: amd.Target) -> Erasures:
    yield from scopes(target)
    for part, complaint in ((target.wait_for_reads, "no wait for earlier reads"),
                            (target.wait_for_reads, "no wait before the invalidate"),
                            (target.wait_for_writes, "no wait for earlier writes"),
                            (target.write_back, "no write-back"),
                            (target.invalidate, "no invalidate after global"),
                            (target.invalidate_next, "no invalidate of L0"),
                            (target.invalidate_for_team, "no invalidate after the team barrier")):
        if part:
            yield f"(?P<kept>){part}", complaint


def is_noticed(complaint: str, complaints: Iterator[str]) -> bool:
    noticed = any(complaint in found for found in complaints)
    print(f"{complaint}: {'noticed' if noticed else 'went unnoticed'}")
    return noticed


def erase_in_turn(code: list[Instruction], arch: str, erasures: Erasures) -> Iterator[bool]:
    texts = [instruction.text for instruction in code]
    for pattern, complaint in erasures:
        for instruction, text in zip(code, texts):
            instruction.text = re.sub(pattern, r"\g<kept>", text)
        yield is_noticed(complaint, amd.check(code, arch, True))
    for instruction, text in zip(code, texts):
        instruction.text = text


def cut_polls_loops(code: list[Instruction], arch: str) -> Iterator[bool]:
    """Each poll runs once, as if the compiler had moved it out of its loop."""
    for load in code:
        if amd.LOAD.match(load.text):
            load.after.clear()
    for function in (*amd.CHANNEL_WAITS, "tsi_roll_count"):
        yield is_noticed(f"a poll of {function} outside its loop", amd.check(code, arch, False))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="LLVM's bin folder")
    parser.add_argument("arch")
    parser.add_argument("program", type=Path)
    options = parser.parse_args()
    (image,) = [image for image in images_with_kernels(options.program.read_bytes(), "amdgcn")
                if ORDERED.encode() in image.content]
    kernels = amd.disassemble(image, options.tools, only=f"{ORDERED},{CHANNEL}")
    target = amd.TARGETS[options.arch]
    noticed = [*erase_in_turn(kernels[ORDERED], options.arch, of_orderings(target)),
               *erase_in_turn(kernels[CHANNEL], options.arch, of_channel(target)),
               *cut_polls_loops(kernels[CHANNEL], options.arch)]
    return 0 if all(noticed) else 1


if __name__ == "__main__":
    sys.exit(main())
