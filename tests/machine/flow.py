"""Control flow over single instructions."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Frame:
    function: str
    file: str
    line: int
    column: int


@dataclass(eq=False)
class Instruction:
    place: int
    text: str
    frames: list[Frame] = field(default_factory=list)  # innermost first
    after: list["Instruction"] = field(default_factory=list)
    before: list["Instruction"] = field(default_factory=list)


Test = Callable[[Instruction], object]


def link(source: Instruction, target: Instruction) -> None:
    source.after.append(target)
    target.before.append(source)


def _walk(start: Instruction, step: Callable[[Instruction], Iterable[Instruction]],
          stops: Test) -> Iterator[Instruction]:
    seen: set[Instruction] = set()
    pending = list(step(start))
    while pending:
        instruction = pending.pop()
        if instruction not in seen:
            seen.add(instruction)
            yield instruction
            if not stops(instruction):
                pending.extend(step(instruction))


def next_of(start: Instruction, kind: Test) -> list[Instruction]:
    """The first instruction of that kind on each path from `start`."""
    return [found for found in _walk(start, lambda i: i.after, kind) if kind(found)]


def last_of(start: Instruction, kind: Test) -> list[Instruction]:
    """The last instruction of that kind on each path to `start`."""
    return [found for found in _walk(start, lambda i: i.before, kind) if kind(found)]


def is_in_a_loop(start: Instruction, outside: Test) -> bool:
    """Whether it leads back to itself without passing anything that is `outside`."""
    return start in _walk(start, lambda i: i.after, outside)


def _first_of_block(instruction: Instruction) -> Instruction:
    while len(instruction.before) == 1 and len(instruction.before[0].after) == 1:
        instruction = instruction.before[0]
    return instruction


def innermost_loop(start: Instruction, outside: Test) -> set[Instruction]:
    """The smallest loop around `start` that has nothing `outside`; empty if there is none. Taking
    away the branches to a loop's header leaves only the loops inside it."""
    loop: set[Instruction] = set()
    headers: set[Instruction] = set()
    while True:
        later = set(_walk(start, lambda i: set(i.after) - headers, outside))
        if start not in later:
            return loop
        earlier = set(_walk(start, lambda i: [] if i in headers else i.before, outside))
        loop = {i for i in later & earlier if not outside(i)}
        entries = {i for i in loop if not loop.issuperset(i.before)}
        # Where the compiler has copied an inner loop's first test, its header is also a second way
        # into the outer loop.
        headers |= entries - {_first_of_block(start)} or entries
