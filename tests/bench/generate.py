"""How fast puzzles are made, on one core."""

from common import REXSOLUS, SEED, report, run

for variant, level, count, goal in (("solitaire", "expert", 1000, 1), ("chedoku", "20", 100, 10), ("solo", "expert", 1000, 0)):
    done = run(REXSOLUS, "generate", "--variant", variant, "--level", level, "--count", count, "--seed", SEED, "--jobs", 1)
    report(f"{count:,} {variant} puzzles of level {level}", f"{done.wall:.2f} s", f"{goal} s" if goal else "", done.wall <= goal)

crowded = ("--variant", "ranger", "--board", "8x8", "--pieces", 24, "--fast")
each = run(REXSOLUS, "generate", *crowded, "--count", 20, "--seed", SEED, "--jobs", 1).cpu / 20
report("Ranger puzzles of 24 pieces on 8x8, --fast", f"{each:.2f} s each", "1 s", each <= 1)

both_colours = ("--variant", "chedoku", "--pieces", 14, "--black", 7, "--timeout", 600)
for way, count in (((), 10), (("--fast",), 200)):
    each = run(REXSOLUS, "generate", *both_colours, *way, "--count", count, "--seed", SEED, "--jobs", 1).cpu / count
    report(" ".join(("Chedoku puzzles of 14 pieces, 7 black", *way)), f"{each:.3f} s each")
