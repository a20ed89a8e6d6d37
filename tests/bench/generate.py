"""How fast puzzles are made, on one core."""

from common import REXSOLUS, SEED, report, run

for variant, level, count, goal in (("solitaire", "expert", 1000, 1), ("chedoku", "20", 100, 10), ("solo", "expert", 1000, 0)):
    done = run(REXSOLUS, "generate", "--variant", variant, "--level", level, "--count", count, "--seed", SEED, "--jobs", 1)
    report(f"{count:,} {variant} puzzles of level {level}", f"{done.wall:.2f} s", f"{goal} s" if goal else "", done.wall <= goal)

crowded = ("--variant", "ranger", "--board", "8x8", "--pieces", 24, "--sparse")
each = run(REXSOLUS, "generate", *crowded, "--count", 20, "--seed", SEED, "--jobs", 1).cpu / 20
report("Sparse ranger puzzles of 24 pieces on 8x8", f"{each:.2f} s each", "1 s", each <= 1)
