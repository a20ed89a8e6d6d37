"""How `edit`, a baseline and `--fix` scale. Give a size in puzzles for a quicker run."""

import argparse
import random
import tempfile
from pathlib import Path

from check import sound_lines
from common import REXSOLUS, SEED, Run, report, run, solitaire_board

EDITS = {
    "--ids, --renumber, --set": ["--ids", "5-", "--renumber", "--set", "title=All"],
    "--fill solution,hints,level": ["--fill", "solution,hints,level"],
    "--drop-duplicates": ["--drop-duplicates"],
    "--sort": ["--sort=-pieces,id"],
    "--drop-duplicates --sort": ["--drop-duplicates", "--sort=-pieces,id"],
}
QUIETLY = ("sh", "-c", 'exec "$@" 2>/dev/null', "sh")  # Duplicates are named as they are dropped.
FAULTY_SHARE = 8
SLIP = '3Q/1B2/4/P1N1 w - - Solution "c4xb3 c1xb3 b3xa1"; Hints "first-move queen";\n'


def distinct_lines(count: int) -> list[str]:
    """Nearly all differ, which is the worst case for memory."""
    rng = random.Random(SEED)
    return [f'{solitaire_board(rng)} w - - id "{number}";\n' for number in range(count)]


def least_cpu(times: int, *commands: list[object]) -> list[Run]:
    """The commands take turns, so that a busy machine slows all alike."""
    rounds = [[run(REXSOLUS, *command, status=(0, 1)) for command in commands] for _ in range(times)]
    return [min((runs[at] for runs in rounds), key=lambda done: done.cpu) for at in range(len(commands))]


def report_growth(what: str, size: int, small: Run, large: Run) -> None:
    growth = large.cpu / small.cpu
    report(f"{what}, {size // 10:,} puzzles", f"{small.cpu:.2f} s")
    report(f"  {size:,} puzzles", f"{large.cpu:.2f} s, {growth:.1f}x", "about 10x", growth < 14)


def measure_edit(folder: Path, size: int, sound: list[str]) -> None:
    distinct = distinct_lines(size)
    for name, options in EDITS.items():
        lines = sound if "--fill" in options else distinct
        paths = [folder / f"{count}.fen" for count in (10, size // 10, size)]
        for path in paths:
            path.write_text("".join(lines[: int(path.stem)]))
        output = folder / "out.fen"
        tiny, small, large = (run(*QUIETLY, REXSOLUS, "edit", path, *options, "-o", output) for path in paths)
        report_growth(f"edit {name}", size, small, large)
        if name.startswith(("--drop", "--sort")):
            each = (large.mib - tiny.mib) * 2**20 / size
            report("  memory a puzzle", f"{each:.0f} bytes", "under 100", each < 100)
        else:
            report("  peak memory", f"{large.mib:.0f} MiB", "under 64", large.mib < 64)


def measure_baseline(folder: Path, size: int, sound: list[str]) -> None:
    """Without suggestions, which the baseline spares, so the comparison is at its least favourable."""
    rng = random.Random(SEED)
    lines = [f'{solitaire_board(rng)} w - - id "x{n}";\n' if n % FAULTY_SHARE == 0 else sound[n] for n in range(size)]
    path, known = folder / "old.fen", folder / "known.txt"
    for count in (size // 10, size):
        path.write_text("".join(lines[:count]))
        check: list[object] = ["check", path, "--unique", "--ignore", "duplicate-puzzle", "--suggest", 0, "--jobs", 1]
        run(REXSOLUS, *check, "--write-baseline", known)
        plain, excused = least_cpu(3, check, [*check, "--baseline", known])
        if "no new faults" not in excused.out:
            raise SystemExit("the baseline does not cover the findings")
        added = excused.cpu / plain.cpu - 1
        entries = len(known.read_text().splitlines()) - 1
        report(f"a baseline of {entries:,}, {count:,} puzzles", f"{added:+.0%}", "under +10%", added < 0.1)


def measure_fix(folder: Path, size: int, sound: list[str]) -> None:
    path = folder / "slips.fen"
    runs = []
    for count in (size // 10, size):
        path.write_text("".join(SLIP if n % 1000 == 0 else sound[n] for n in range(count)))
        runs.append(run(REXSOLUS, "check", path, "--fix", "--ignore", "duplicate-id,duplicate-puzzle", "--jobs", 1))
    report_growth("check --fix, a slip in 1,000", size, *runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=int, nargs="?", default=1_000_000)
    size = parser.parse_args().size
    sound = sound_lines(size)
    with tempfile.TemporaryDirectory() as folder:
        for measure in (measure_edit, measure_baseline, measure_fix):
            measure(Path(folder), size, sound)


if __name__ == "__main__":
    main()
