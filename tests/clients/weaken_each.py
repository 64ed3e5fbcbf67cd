"""Takes out each ordering of one text, one at a time, and requires that some client then fails."""

import argparse
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# How each kind of site is spelled, and what a client must say when it is gone.
RACE = "ThreadSanitizer: data race"
KINDS = {
    "release": (r"\bTS_RELEASE(_WATCH)?[,)]|\bts_flush_release\(\)", RACE),
    "acquire": (r"\b(ts_word|tsi_wide)_acquire\(team|\bts_flush_acquire\(\)", RACE),
    "watch": (r"\bTS_(RELEASE_)?WATCH[,)]", "was not watched"),
    "sync": (r"\bts_team_sync\(team", f"{RACE}|Assertion|broken rule|wait for ever"),
}


def sites_in_source(text: str) -> Iterator[str]:
    """In the form that tests/support/sites.h describes."""
    for header in sorted([*ROOT.glob(f"{text}/*.h"), *ROOT.glob("common/library/*/*.h")]):
        for number, line in enumerate(header.read_text().splitlines(), start=1):
            if line.startswith("#define ts_team_sync("):
                continue  # the checked build's wrapper, whose barrier is its caller's site
            code = line.split("//")[0]
            for kind, (spelling, _) in KINDS.items():
                site = f"{kind}:{number}:{header.parent.name}/{header.name}"
                if len(re.findall(spelling, code)) > 1:
                    sys.exit(f"{site}: two orderings on one line cannot be told apart")
                if re.search(spelling, code) and not re.search(r"\border & ", code):
                    yield site


def run(client: Path, text: str, **variables: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([client, text], env=os.environ | variables, capture_output=True,
                          text=True, check=False)


def is_caught(site: str, client: Path, text: str) -> bool:
    _, symptom = KINDS[site.split(":")[0]]
    options = f"{os.environ['TSAN_OPTIONS']}:symbolize=0"
    weakened = run(client, text, WEAKEN=site, TSAN_OPTIONS=options)
    return weakened.returncode != 0 and bool(re.search(symptom, weakened.stderr))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", choices=["hip", "omp"])
    parser.add_argument("clients", type=Path, nargs="+")
    options = parser.parse_args()
    reached = {}
    for client in options.clients:
        intact = run(client, options.text, LIST_SITES="1")
        if intact.returncode != 0:
            sys.exit(f"{client.name} fails with every ordering in place:\n{intact.stderr}")
        reached[client] = set(intact.stdout.split())
    sites = list(sites_in_source(options.text))
    # A site that runs but was not found would go untested.
    missed = {site for site in set().union(*reached.values()) - set(sites)
              if ":clients/" not in site}
    for site in missed:
        print(f"{site}: not found in the source")
    for site in sites:
        catcher = next((client.name for client in options.clients
                        if site in reached[client] and is_caught(site, client, options.text)), None)
        print(f"{site}: {f'caught by {catcher}' if catcher else 'NOT CAUGHT'}")
        if catcher is None:
            missed.add(site)
    counts = Counter((site.split(":")[0], site.split(":")[2].split("/")[0]) for site in sites)
    print(", ".join(f"{count} {kind} in {folder}/" for (kind, folder), count in counts.items()))
    return 1 if missed or not sites else 0


if __name__ == "__main__":
    sys.exit(main())
