"""Times booklets of 240 puzzles, with title, rules, hints and solutions."""

import tempfile
from pathlib import Path

from common import REXSOLUS, SEED, best, report, run

COUNT = 240
GOAL_SECONDS = 2

with tempfile.TemporaryDirectory() as folder:
    for variant, level in ("solitaire", "expert"), ("chedoku", "intermediate"):
        pack = Path(folder, f"{variant}.yaml")
        run(REXSOLUS, "generate", "--variant", variant, "--level", level, "--count", COUNT, "--seed", SEED, "-o", pack)
        for medium in "pdf", "svg":
            done = best(3, REXSOLUS, "print", pack, "--jobs", 1, "-o", pack.with_suffix(f".{medium}"))
            figure = f"{done.wall:.2f} s (CPU {done.cpu:.2f})"
            report(f"print {COUNT} {variant} puzzles as {medium.upper()}", figure, f"{GOAL_SECONDS} s", done.wall < GOAL_SECONDS)
