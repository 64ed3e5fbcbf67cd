"""Shows that the rules of amd.py can fail: erases each part of a target's orderings from the
listing of one `hip` kernel, and expects the complaint about that part."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import amd
from elf import images_with_kernels

KERNEL = "ts_kernel_queue_team"


def erasures(target: amd.Target) -> Iterator[tuple[str, str]]:
    """A pattern to erase, and the complaint that must follow."""
    for kind, scope in target.scopes.items():
        yield f"(?P<kept>_{kind}_.*){scope}", f"no device scope on the {kind}"
    for part, complaint in ((target.wait_for_reads, "no wait for earlier reads"),
                            (target.wait_for_reads, "no wait before the invalidate"),
                            (target.wait_for_writes, "no wait for earlier writes"),
                            (target.write_back, "no write-back"),
                            (target.invalidate, "no invalidate after global"),
                            (target.invalidate_next, "no invalidate of L0"),
                            (target.invalidate_for_team, "no invalidate after the team barrier")):
        if part:
            yield f"(?P<kept>){part}", complaint


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="LLVM's bin folder")
    parser.add_argument("arch")
    parser.add_argument("program", type=Path)
    options = parser.parse_args()
    (image,) = [image for image in images_with_kernels(options.program.read_bytes(), "amdgcn")
                if KERNEL.encode() in image.content]
    code = amd.disassemble(image, options.tools, only=KERNEL)[KERNEL]
    texts = [instruction.text for instruction in code]
    missed = 0
    for pattern, complaint in erasures(amd.TARGETS[options.arch]):
        for instruction, text in zip(code, texts):
            instruction.text = re.sub(pattern, r"\g<kept>", text)
        noticed = any(complaint in found for found in amd.check(code, options.arch, True))
        print(f"{complaint}: {'noticed' if noticed else 'went unnoticed'}")
        missed += not noticed
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
