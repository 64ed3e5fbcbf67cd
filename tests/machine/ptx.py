"""Holds NVIDIA's kernels to the PTX memory model. The PTX is the text that was assembled, which
line tables leave in the linked image. It has no inlining records, so checks go by instruction."""

import re
from collections.abc import Iterator

from elf import Image
from flow import Instruction, innermost_loop, is_in_a_loop, last_of, link, next_of

FENCE = re.compile(r"fence\.acq_rel\.gpu|membar\.gl")
# Standard OpenMP's relaxed loads and stores, in clang 19's spelling and in clang 21's.
VOLATILE = r"(volatile|relaxed\.sys)(\.global)?\.[ub](32|64)"
ATOMIC_WRITE = re.compile(rf"(atom|red)\.|st\.(relaxed\.gpu|{VOLATILE})")
POLL = re.compile(rf"ld\.(acquire\.gpu|{VOLATILE})|"
                  r"atom\.(acquire\.gpu|(relaxed\.)?global|cas|add|exch|or)")
WIDE = r"\.(relaxed\.(gpu|sys)|volatile)(\.global)?\.[ub]64"
PLAIN = re.compile(r"(ld|st)\.(global|[ubv]\d|volatile\S*8\s)|bar\.sync|barrier\.sync")


def _parse(body: str) -> list[Instruction]:
    code: list[Instruction] = []
    labels: dict[str, int] = {}
    guarded: set[int] = set()
    for line in re.sub("//.*", "", body).splitlines():
        if label := re.fullmatch(r"\s*(\$\w+):\s*", line):
            labels[label[1]] = len(code)
        elif statement := re.fullmatch(r"\s*(@\S+\s+)?([a-z].*);\s*", line):
            if statement[1]:
                guarded.add(len(code))
            code.append(Instruction(len(code), statement[2]))
    for instruction in code:
        if branch := re.fullmatch(r"bra\S*\s+(\S+)", instruction.text):
            link(instruction, code[labels[branch[1]]])
        leaves = re.match("bra|ret|exit", instruction.text) and instruction.place not in guarded
        if not leaves and instruction.place + 1 < len(code):
            link(instruction, code[instruction.place + 1])
    return code


def disassemble(image: Image) -> dict[str, list[Instruction]]:
    text = b"\n".join(image.sections("nv_debug_ptx_txt")).replace(b"\0", b"\n").decode()
    pieces = re.split(r"^.*\.(?:entry|func)\b[^\n]*?(\w+)\($", text, flags=re.MULTILINE)
    return {name: _parse(body) for name, body in zip(pieces[1::2], pieces[2::2])}


def _matters(instruction: Instruction) -> bool:
    return any(kind.match(instruction.text) for kind in (FENCE, ATOMIC_WRITE, POLL, PLAIN))


def is_fence(instruction: Instruction) -> bool:
    return bool(FENCE.match(instruction.text))


def _is_barrier(instruction: Instruction) -> bool:
    return bool(re.match(r"bar(rier)?\.sync", instruction.text))


def _is_release(write: Instruction) -> bool:
    before = last_of(write, _matters)
    return bool(before) and all(map(is_fence, before))


def _is_acquire(poll: Instruction) -> bool:
    """With no acquire on the read itself, a fence must follow that is not a later update's."""
    return ".acquire" in poll.text or any(
        is_fence(fence) and not all(re.match("atom|red", i.text) for i in next_of(fence, _matters))
        for fence in next_of(poll, _matters))


def releases_of(code: list[Instruction]) -> list[Instruction]:
    return [i for i in code if ATOMIC_WRITE.match(i.text) and _is_release(i)]


def check(code: list[Instruction], synchronizes: bool, waits: bool) -> Iterator[str]:
    # A kernel has its workload twice, so two of each must be there beside the roll call's.
    acquires = [i for i in code if POLL.match(i.text) and _is_acquire(i)]
    if synchronizes and len(releases_of(code)) < 3:
        yield "no release"
    if synchronizes and len(acquires) < 2:
        yield "no acquire"
    if waits and not any(is_in_a_loop(poll, _is_barrier) for poll in acquires):
        yield "no poll inside a loop"
    if any(re.search(r"\.cta\b", i.text) for i in code):
        yield "an access at team scope"


def wide_stores_of(code: list[Instruction]) -> list[Instruction]:
    return [i for i in code if re.match(f"st{WIDE}", i.text)]


def waits_of(code: list[Instruction]) -> list[frozenset[Instruction]]:
    """A channel's wait is followed by a store, so a loop that has one is the caller's."""
    stores = wide_stores_of(code)
    loops = {frozenset(innermost_loop(i, _is_barrier)) for i in code
             if re.match(f"ld{WIDE}", i.text)}
    return [loop for loop in loops if loop and loop.isdisjoint(stores)]


def check_channel(code: list[Instruction]) -> Iterator[str]:
    # A kernel has the roll call's wait, and twice a sender's and a receiver's.
    if len(waits_of(code)) < 5:
        yield "no poll of a channel inside a loop"
    # Twice, a send writes an item's four words and a count, and a receive writes a count.
    if len(wide_stores_of(code)) < 12:
        yield "no write of a channel"
