"""Reads from the source which orderings an atomic must have. The line tables lead from an
instruction either to a call of ts_word_*, whose last argument names them, or to an
`omp atomic`, which releases if the flush before it in its function does, and acquires if the one
after it does."""

import functools
import re
from dataclasses import dataclass
from pathlib import Path

from flow import Frame

OPERATION = re.compile(
    r"(tsi?_word|tsi_wide|tsi_sized)_(load|store|exchange|cas|fetch_add|fetch_or|add)$")
DIRECTIVE = re.compile(r"#pragma omp atomic (\w+)")
FLUSH = re.compile(r"ts_flush_(release|acquire)\(\)")
ORDER = re.compile(r"\bTS_(RELAXED|WATCH|RELEASE|RELEASE_WATCH)\)$")


@dataclass(frozen=True)
class Atomic:
    site: Frame
    releases: bool
    acquires: bool


class Unclassified(Exception):
    pass


@functools.cache
def _lines(file: str) -> list[str]:
    return [line.split("//")[0] for line in Path(file).read_text().splitlines()]


def _around(site: Frame) -> tuple[str, str]:
    """The text of the function before the site's line, and from that line on."""
    lines = _lines(site.file)
    before, after = "\n".join(lines[:site.line - 1]), "\n".join(lines[site.line - 1:])
    return before.rpartition("\nTS_FN ")[2], after.partition("\n}")[0]


def _call(site: Frame) -> Atomic:
    call = re.match(r"\w+\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)",
                    _around(site)[1][site.column - 1:])
    order = ORDER.search(call[0]) if call else None
    if order is None:
        raise Unclassified
    return Atomic(site, releases="RELEASE" in order[1], acquires="WATCH" in order[1])


def _directive(site: Frame, callers: list[Frame]) -> Atomic | None:
    before, after = _around(site)
    # The line is the directive's own, its statement's, or one of the first two in its block.
    directive = DIRECTIVE.match(after) or re.search(DIRECTIVE.pattern + r".*(\n\s*\{(\n.*)?)?$",
                                                    before)
    if directive is None:
        return None
    earlier, later = FLUSH.findall(before), FLUSH.findall(after)
    if not earlier and not later and callers:  # a function with no flush leaves them to its caller
        earlier, later = (FLUSH.findall(text) for text in _around(callers[0]))
        earlier = earlier if directive[1] == "compare" else []
    return Atomic(site, releases=directive[1] != "read" and earlier[-1:] == ["release"],
                  acquires=directive[1] not in ("write", "update") and later[:1] == ["acquire"])


@functools.cache
def classify(frames: tuple[Frame, ...]) -> Atomic | None:
    """None for a plain access. The frames are an instruction's, innermost first."""
    operations = [n for n, frame in enumerate(frames) if OPERATION.match(frame.function)]
    if operations:
        site = frames[operations[-1] + 1]
        if site.line == 0:
            raise Unclassified
        return _call(site)
    if frames and frames[0].line != 0 and Path(frames[0].file).resolve().parent.name == "omp":
        return _directive(frames[0], list(frames[1:]))
    return None
