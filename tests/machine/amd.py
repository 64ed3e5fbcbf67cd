"""Holds AMD's linked kernels to the agent-scope sequences of LLVM's AMDGPUUsage, for the orderings
that source.py finds for each atomic."""

import json
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from elf import Image
from flow import Frame, Instruction, Test, innermost_loop, is_in_a_loop, last_of, link, next_of
from source import Atomic, Unclassified, classify

MEMORY = re.compile(r"(global|flat)_(load|store|atomic)")
LOAD = re.compile(r"(global|flat)_load")
STORE = re.compile(r"(global|flat)_store")
WRITE = re.compile(r"(global|flat)_(store|atomic)")
# What an atomic looks like. A `volatile` access has the same bits, but ours are of one byte,
# or else to the team's scratch in these functions.
VOLATILE_IN_SCRATCH = {"tsi_mark_last_lane", "tsi_require_last_lane"}
COHERENT = re.compile(r"(global|flat)_(atomic|(load|store)_(dword|b32|b64).* (glc|sc1|scope)\b)")

# Where a lane hands over to another that may share its wave.
HANDS_OVER_IN_LOOP = {"tsi_queue_transfer", "tsi_sense_barrier_lane"}
# Functions that look once and do not wait.
LOOK_ONCE = {"tsi_critical_collect", "tsi_native_load", "tsi_native_update", "tsi_read"}
# Functions that wait by relaxed reads, with no acquire after them.
CHANNEL_WAITS = ("ts_channel_send", "ts_channel_receive_each")
RELAXED_WAITS = (*CHANNEL_WAITS, "tsi_mailbox_collect", "tsi_roll_count")


@dataclass(frozen=True)
class Target:
    """The instructions of a target's orderings, as regular expressions."""
    scopes: dict[str, str]  # the bits that take a load, a store or an atomic past the CU's cache
    returns: str  # on an atomic that returns a value, which then counts as a read
    wait_for_reads: str
    wait_for_writes: str
    invalidate: str
    invalidate_next: str | None = None  # a nearer cache, which the first could otherwise refill
    invalidate_for_team: str | None = None  # where a team may span two CUs, each with a cache
    write_back: str | None = None
    groups_stores: bool = False  # into clauses, all with the first one's line


VMCNT = r"s_waitcnt .*vmcnt\(0\)"
DEVICE = "scope:SCOPE_(DEV|SYS)"
GFX9 = Target(scopes={"load": "glc"}, returns="glc", wait_for_reads=VMCNT, wait_for_writes=VMCNT,
              invalidate="buffer_wbinvl1_vol")
GFX942 = replace(GFX9, scopes={"load": "sc1", "store": "sc1"}, returns="sc0",
                 invalidate="buffer_inv (sc0 )?sc1", write_back="buffer_wbl2 (sc0 )?sc1")
GFX11 = replace(GFX9, wait_for_writes="s_waitcnt_vscnt null, 0x0", invalidate="buffer_gl1_inv",
                invalidate_next="buffer_gl0_inv", invalidate_for_team="buffer_gl0_inv")
# Older copies of AMDGPUUsage also list a `global_wb`, which LLVM pull request 110636 took out.
GFX12 = Target(scopes={"load": DEVICE, "store": DEVICE, "atomic": DEVICE}, returns="_RETURN",
               wait_for_reads="s_wait_loadcnt(_dscnt)? 0x0",
               wait_for_writes="s_wait_storecnt(_dscnt)? 0x0", invalidate=f"global_inv {DEVICE}",
               invalidate_for_team="global_inv scope", groups_stores=True)
TARGETS = {
    "gfx902": GFX9,
    "gfx908": GFX9,
    "gfx90a": GFX9,
    "gfx942": GFX942,
    "gfx950": GFX942,
    "gfx1030": replace(GFX11, scopes={"load": "glc dlc"}),
    "gfx1100": GFX11,
    "gfx1201": GFX12,
}


def _run(*command: object, feed: str = "") -> str:
    return subprocess.run([str(word) for word in command], input=feed, text=True, check=True,
                          capture_output=True).stdout


def _parse(listing: str) -> Iterator[tuple[str, list[Instruction]]]:
    for name, body in re.findall(r"^\w+ <(\S+)>:\n((?:\t.*\n)+)", listing, re.MULTILINE):
        lines = re.findall(r"\t(.*?) *// (\w+):[^<\n]*(?:<\S+?(?:\+0x(\w+))?>)?", body)
        code = [Instruction(int(address, 16), text) for text, address, _ in lines]
        by_offset = {instruction.place - code[0].place: instruction for instruction in code}
        for instruction, following, (_, _, target) in zip(code, code[1:], lines):
            if re.match("s_c?branch", instruction.text):
                link(instruction, by_offset[int(target or "0", 16)])
            if not re.match("s_branch|s_endpgm|s_setpc", instruction.text):
                link(instruction, following)
        # Padding before a loop falls through into it, but never runs.
        for instruction in code[1:]:
            if not instruction.before:
                for following in instruction.after:
                    following.before.remove(instruction)
        yield name, code


def disassemble(image: Image, tools: Path, only: str = "") -> dict[str, list[Instruction]]:
    which = f"--disassemble-symbols={only}" if only else "--disassemble"
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(image.content)
        functions = dict(_parse(_run(tools / "llvm-objdump", which, file.name)))
        accesses = [i for code in functions.values() for i in code
                    if MEMORY.match(i.text) or _is_barrier(i)]
        answers = _run(tools / "llvm-symbolizer", "--output-style=JSON", "--obj", file.name,
                       feed="".join(f"{access.place}\n" for access in accesses))
    for access, answer in zip(accesses, answers.splitlines(), strict=True):
        access.frames = [Frame(s["FunctionName"], s["FileName"], s["Line"], s["Column"])
                         for s in json.loads(answer)["Symbol"]]
    return functions


def _atomic(access: Instruction) -> Atomic | None:
    try:
        return classify(tuple(access.frames)) if MEMORY.match(access.text) else None
    except Unclassified:
        return None


def _is_atomic(access: Instruction) -> bool:
    return _atomic(access) is not None


def _describe(access: Instruction) -> str:
    atomic = _atomic(access)
    site = atomic.site if atomic else access.frames[0]
    return f"{access.text.split()[0]} at {access.place:#x} ({Path(site.file).name}:{site.line})"


def _takes_line_of(access: Instruction, target: Target, coherent: bool) -> bool:
    """Whether it ends a run of stores with one line, an earlier one of which is or is not
    coherent."""
    return target.groups_stores and "store" in access.text and any(
        other.frames == access.frames and "store" in other.text
        and (bool(COHERENT.match(other.text)) == coherent
             or access.before == [other] and _takes_line_of(other, target, coherent))
        for other in last_of(access, _like(MEMORY.pattern)))


def _check_classified(access: Instruction, target: Target) -> Iterator[str]:
    if len(access.frames) <= 2 and access.frames[0].file.endswith(".c"):
        return  # the OpenMP runtime has no line tables, and takes the line of the region
    if access.frames[0].function in VOLATILE_IN_SCRATCH:
        return
    try:
        if classify(tuple(access.frames)) is not None or not COHERENT.match(access.text):
            return
    except Unclassified:
        pass
    if not _takes_line_of(access, target, coherent=False):
        yield f"an atomic that cannot be classified: {_describe(access)}"


def _is_barrier(instruction: Instruction) -> bool:
    return bool(re.fullmatch("s_barrier(_wait .*)?", instruction.text))


def _like(pattern: str | None) -> Test:
    return lambda instruction: pattern and re.match(pattern, instruction.text)


def _plain(kind: re.Pattern[str]) -> Test:
    return lambda instruction: kind.match(instruction.text) and not _is_atomic(instruction)


def _always_meets(walk: Callable[[Instruction, Test], list[Instruction]], start: Instruction,
                  wanted: Test, *others: Test) -> bool:
    """Whether every path of the walk meets `wanted` before any of the others."""
    return all(map(wanted, walk(start, lambda i: wanted(i) or any(test(i) for test in others))))


def _check_scope(access: Instruction, target: Target) -> Iterator[str]:
    kind = access.text.split("_")[1]
    if not (re.search(target.scopes.get(kind, ""), access.text)
            or _takes_line_of(access, target, coherent=True)):
        yield f"no device scope on the {kind}: {_describe(access)}"


def _check_release(access: Instruction, target: Target) -> Iterator[str]:
    writes_back = _like(target.write_back)
    if target.write_back and not _always_meets(last_of, access, writes_back, _is_barrier,
                                               _plain(WRITE)):
        yield f"no write-back before {_describe(access)}"
    if not _always_meets(last_of, access, _like(target.wait_for_writes), _plain(WRITE),
                         writes_back):
        yield f"no wait for earlier writes before {_describe(access)}"
    if not _always_meets(last_of, access, _like(target.wait_for_reads), _plain(LOAD)):
        yield f"no wait for earlier reads before {_describe(access)}"


def _check_acquire(access: Instruction, target: Target) -> Iterator[str]:
    invalidates = _like(target.invalidate)
    # A team may do private work between arriving at a barrier and waiting.
    splits = _call_of(access, "ts_barrier_arrive") is not None

    def needs_it(i: Instruction) -> object:
        return _is_barrier(i) or (not splits and _plain(MEMORY)(i))

    if not any(map(invalidates, next_of(access, lambda i: invalidates(i) or needs_it(i)))):
        yield f"no invalidate after {_describe(access)}"
    reads = LOAD.match(access.text) or re.search(target.returns, access.text)
    waits = _like(target.wait_for_reads if reads else target.wait_for_writes)
    if not _always_meets(next_of, access, waits, invalidates):
        yield f"no wait before the invalidate after {_describe(access)}"


def _check_invalidate(invalidate: Instruction, target: Target) -> Iterator[str]:
    if target.invalidate_next and not _always_meets(
            next_of, invalidate, _like(target.invalidate_next), _like(MEMORY.pattern), _is_barrier):
        yield f"no invalidate of L0 after that of L1 at {invalidate.place:#x}"


def _has_lost_its_line(release: Instruction) -> bool:
    """A poll that the compiler has copied out of its loop can take the line of the write before it.
    Any other load that releases is the sequence lock's add of 0, which LLVM turns into one."""
    return "load" in release.text and any(
        write.frames == release.frames for write in last_of(release, _is_atomic)
        if WRITE.match(write.text))


def _call_of(access: Instruction, function: str) -> tuple[Frame, ...] | None:
    """Tells the inlined copies of `function` apart."""
    names = [frame.function for frame in access.frames]
    return tuple(access.frames[names.index(function) + 1:]) if function in names else None


def _loop_within(function: str, first: Instruction, second: Instruction) -> bool:
    """A wave leaves a loop together, so an outer loop that has both is not enough."""
    def outside(i: Instruction) -> bool:
        known = bool(i.frames) and all(frame.line for frame in i.frames)
        return _is_barrier(i) or (known and _call_of(i, function) != _call_of(first, function))

    return second in innermost_loop(first, outside)


def _check_loops(atomics: dict[Instruction, Atomic], polls: list[Instruction],
                 releases: list[Instruction]) -> Iterator[str]:
    waits = defaultdict(list)
    for poll in polls:
        function = atomics[poll].site.function
        if "load" in poll.text and function not in LOOK_ONCE:
            waits[function, _call_of(poll, function)].append(poll)
    for (function, _), looks in waits.items():
        if not any(is_in_a_loop(look, _is_barrier) for look in looks):
            yield f"a poll outside its loop: {_describe(looks[0])}"
    for release in releases:
        for function in HANDS_OVER_IN_LOOP:
            call = _call_of(release, function)
            if call is not None and "store" in release.text and not any(
                    _call_of(poll, function) == call and _loop_within(function, poll, release)
                    for poll in polls):
                yield f"a lane's unlock outside its loop: {_describe(release)}"


def _check_relaxed_waits(atomics: dict[Instruction, Atomic]) -> Iterator[str]:
    """Each wait is followed by a store, so a loop that has one is the caller's."""
    def is_repeated(look: Instruction) -> bool:
        loop = innermost_loop(look, _is_barrier)
        return bool(loop) and not any(map(_like(STORE.pattern), loop))

    waits = defaultdict(list)
    for look in filter(_like(LOAD.pattern), atomics):
        for function in RELAXED_WAITS:
            if (call := _call_of(look, function)) is not None:
                waits[function, call].append(look)
    for (function, _), looks in waits.items():
        if not any(map(is_repeated, looks)):
            yield f"a poll of {function} outside its loop: {_describe(looks[0])}"


def _check_whole(access: Instruction) -> Iterator[str]:
    """A stamp vouches for the data beside it only if one instruction moves both."""
    is_relaxed = any(_call_of(access, f"tsi_relaxed_{verb}") is not None
                     for verb in ("read", "write"))
    if is_relaxed and "atomic" not in access.text:  # an add can take the line of a read before it
        if not re.match(r"\w+_(dwordx2|b64) ", access.text):
            yield f"not one access of 8 bytes: {_describe(access)}"


def _check_guards(polls: list[Instruction], releases: list[Instruction]) -> Iterator[str]:
    """The lanes of TS_WITH_LOCK unlock in the innermost loop in which they try."""
    tries = [poll for poll in polls if _call_of(poll, "tsi_guard_enter") is not None]
    loops = [innermost_loop(attempt, _is_barrier) for attempt in tries]
    unlocks = [release for release in releases if _call_of(release, "tsi_guard_leave") is not None]
    for attempt, loop in zip(tries, loops):
        if loop.isdisjoint(unlocks):
            yield f"a lane's unlock outside its loop: {_describe(attempt)}"


def _check_team_barrier(barrier: Instruction, target: Target) -> Iterator[str]:
    """Each wave drains its own writes. On RDNA a team may span two CUs, each with its own cache."""
    if target.invalidate_for_team and not _always_meets(
            next_of, barrier, _like(target.invalidate_for_team), _plain(LOAD)):
        yield f"no invalidate after the team barrier at {barrier.place:#x}"
    if not _always_meets(last_of, barrier, _like(target.wait_for_writes), _plain(WRITE)):
        yield f"no wait for earlier writes before the team barrier at {barrier.place:#x}"


def check(code: list[Instruction], arch: str, synchronizes: bool) -> Iterator[str]:
    target = TARGETS[arch]
    for access in code:
        if MEMORY.match(access.text):
            yield from _check_classified(access, target)
    atomics = {access: atomic for access in code if (atomic := _atomic(access))}
    releases = [access for access, atomic in atomics.items() if atomic.releases]
    polls = [access for access, atomic in atomics.items() if atomic.acquires]
    # The roll call is in every kernel, so it proves nothing about the workload.
    for name, accesses in (("release", releases), ("acquire", polls)):
        if synchronizes and all(_call_of(access, "ts_roll_call") for access in accesses):
            yield f"found no {name} to check"
    for release in releases:
        yield from _check_release(release, target)
    for poll in [*polls, *filter(_has_lost_its_line, releases)]:
        yield from _check_acquire(poll, target)
    for invalidate in filter(_like(target.invalidate), code):
        yield from _check_invalidate(invalidate, target)
    for access in atomics:
        yield from _check_scope(access, target)
        yield from _check_whole(access)
    yield from _check_loops(atomics, polls, releases)
    yield from _check_relaxed_waits(atomics)
    yield from _check_guards(polls, releases)
    for barrier in filter(_is_barrier, code):
        if _call_of(barrier, "ts_team_sync") is not None:  # the others are the OpenMP runtime's
            yield from _check_team_barrier(barrier, target)


def check_channel(code: list[Instruction]) -> Iterator[str]:
    """Makes sure that `check` has found both ends of a channel to hold to its rules."""
    for function in CHANNEL_WAITS:
        for name, kind in (("poll", LOAD), ("write", STORE)):
            if not any(kind.match(i.text) and _is_atomic(i) and _call_of(i, function) is not None
                       for i in code):
                yield f"found no {name} of {function} to check"
