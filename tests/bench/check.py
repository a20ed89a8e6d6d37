"""How `check --unique` scales: time, memory and cores. Give a size in puzzles for a quicker run."""

import argparse
import json
import os
import random
import tempfile
from pathlib import Path

from common import REXSOLUS, SEED, Run, best, report, run, solitaire_board

DEALS = 200_000


def sound_lines(count: int) -> list[str]:
    """Solitaire puzzles with one solution, stored with them. If the deals give too few, boards repeat."""
    rng = random.Random(SEED)
    boards = [solitaire_board(rng) for _ in range(min(DEALS, 4 * count))]
    solved = run(REXSOLUS, "solve", "-", "--json", "--count=2", text="\n".join(boards), status=(0, 1))
    pool = [
        f'{board} w - - Variant "solitaire"; Solution "{" ".join(json.loads(answer)["moves"])}";'
        for board, answer in zip(boards, solved.out.splitlines())
        if answer.endswith('"solutions":1}')
    ]
    return [f'{pool[number % len(pool)]} id "{number}";\n' for number in range(count)]


def check(path: Path, jobs: int) -> Run:
    # Every board is still hashed and remembered; only the warnings for repeats are left out.
    return best(3, REXSOLUS, "check", path, "--unique", "--ignore", "duplicate-puzzle", "--jobs", jobs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=int, nargs="?", default=1_000_000)
    size = parser.parse_args().size
    lines = sound_lines(size)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzles.fen"
        runs: dict[int, Run] = {}
        for count in (1, size // 10, size):
            path.write_text("".join(lines[:count]))
            runs[count] = check(path, 1)
        two = check(path, 2)
        alone = f"'{REXSOLUS}' check '{path}' --unique --ignore duplicate-puzzle --jobs 1"
        pair = best(3, "sh", "-c", f"{alone} & {alone}; wait")

    for count in (size // 10, size):
        rate = count / runs[count].cpu
        report(f"check --unique, {count:,} puzzles, one core", f"{rate:,.0f}/s", "100,000/s", rate >= 100_000)
    growth = runs[size].cpu / runs[size // 10].cpu
    report("time for ten times the puzzles", f"{growth:.1f}x", "about 10x", growth < 13)
    for jobs, done in ((1, runs[size]), (2, two)):
        each = (done.mib - runs[1].mib) * 2**20 / size
        report(f"memory a puzzle beyond a run of one, --jobs {jobs}", f"{each:.0f} bytes", "under 64", each < 64)
    report(f"peak memory, {size:,} puzzles, --jobs 2", f"{two.mib:.0f} MiB")
    if len(os.sched_getaffinity(0)) > 1:
        gain = runs[size].wall / two.wall
        report("two cores against one", f"{gain:.2f}x", "1.8x", gain >= 1.8)
        report("  this machine's ceiling: two separate runs at once", f"{2 * runs[size].wall / pair.wall:.2f}x")


if __name__ == "__main__":
    main()
