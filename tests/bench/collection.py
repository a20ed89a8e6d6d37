"""usage: collection.py [FILE...]

Solves whole collections, and sets our grades beside their stored levels. Without files it takes the
shipped packs; give it a publisher's puzzles to see how the grades agree with theirs.
"""

import json
import re
import sys
from statistics import correlation

from common import REXSOLUS, best, report, run

LEVELS = {"beginner": 1, "intermediate": 2, "advanced": 3, "expert": 4} | {str(n): n for n in range(1, 21)}


def ranks(values: list[float]) -> list[float]:
    """Ties share their middle rank."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


for source in sys.argv[1:] or ["solitaire", "chedoku"]:
    lines = [line for line in run(REXSOLUS, "convert", source, "--to", "fen").out.splitlines() if line[:1] != "#"]
    print(source.rsplit("/", 1)[-1])
    for what, option in (("solved", "--goal=perfect"), ("solved and counted", "--count")):
        done = best(5, REXSOLUS, "solve", source, "--jobs", 1, option)
        report(f"  {len(lines):,} puzzles {what}, whole process, one core", f"{done.wall * 1000:.1f} ms")
    stored = [LEVELS.get("".join(re.findall(r' Level "([^"]*)"', line)).lower(), 0) for line in lines]
    grades = map(json.loads, run(REXSOLUS, "grade", source, "--json").out.splitlines())
    pairs = [(level, grade) for level, grade in zip(stored, grades) if level]
    for key in ("score", "pieces"):
        spearman = correlation(ranks([level for level, _ in pairs]), ranks([grade[key] for _, grade in pairs]))
        report(f"  rank correlation of {key} with {len(pairs)} stored levels", f"{spearman:.3f}")
