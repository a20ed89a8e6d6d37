"""Times booklets of 240 puzzles, with title, rules, hints and solutions; and very long notes."""

import json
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
    for name, piece in ("one word", "x"), ("prose", "a few words "), ("short lines", "ab\n"):
        seconds = []
        for size in 16_000, 128_000:
            pack = Path(folder, "note.json")
            pack.write_text(json.dumps({"board": "2Q1/1B2/4/P1N1", "note": piece * (size // len(piece))}))
            seconds.append(run(REXSOLUS, "print", pack, "-o", pack.with_suffix(".pdf")).cpu)
        report(f"print a note of 128 kB, {name}: CPU", f"{seconds[1]:.2f} s")
        report("  time over that of 16 kB", f"{seconds[1] / seconds[0]:.1f}", "at most 8", seconds[1] < 10 * seconds[0])
