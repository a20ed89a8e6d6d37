"""Conversion among YAML, FEN and the pack: speed, memory, growth with size, and the pack's size.
Also JSON in its longest forms."""

import json
import lzma
import random
import re
import tempfile
from pathlib import Path

from common import BUILD, REXSOLUS, SEED, Run, best, fen_board, report, run

LEVELS = ("beginner", "intermediate", "advanced", "expert")
SQUARES = [f"{'abcd'[square % 4]}{4 - square // 4}" for square in range(16)]
ROWS: dict[str, str] = {}


def fen_row(cells: str) -> str:
    if cells not in ROWS:
        ROWS[cells] = fen_board(4, 1, {i: cell for i, cell in enumerate(cells) if cell != "."})
    return ROWS[cells]


def solitaire_line(rng: random.Random, number: int) -> str:
    """A board with a level and a solution. The moves are random, which is the worst case for size."""
    count = rng.randint(4, 8)
    squares = rng.sample(range(16), count)
    cells = ["."] * 16
    for square, letter in zip(squares, rng.sample("KQRRBBNNPP", count)):
        cells[square] = letter
    board = "/".join(fen_row("".join(cells[start : start + 4])) for start in range(0, 16, 4))
    moves = " ".join(
        f"{SQUARES[squares[left]]}x{SQUARES[squares[int(rng.random() * left)]]}" for left in range(count - 1, 0, -1)
    )
    level = LEVELS[min(count - 4, 3)]
    return f'{board} w - - id "{number}"; Variant "solitaire"; Level "{level}"; Solution "{moves}";\n'


def convert(source: Path, target: Path) -> Run:
    return run(REXSOLUS, "convert", source, "-o", target)


def measure(folder: Path, lines: list[str]) -> dict[str, Run]:
    """Every direction among the three formats."""
    (folder / "a.fen").write_text("".join(lines))
    steps = ("a.fen a.rxp", "a.fen a.yaml", "a.rxp b.fen", "a.rxp b.yaml", "a.yaml c.fen", "a.yaml c.rxp")
    runs = {}
    for step in steps:
        source, target = (folder / name for name in step.split())
        runs[f"{source.suffix[1:]} to {target.suffix[1:]}"] = convert(source, target)
    if (folder / "a.rxp").read_bytes() != (folder / "c.rxp").read_bytes():
        raise SystemExit("the pack made from YAML differs from the one made from FEN")
    if (folder / "a.fen").read_bytes() != (folder / "b.fen").read_bytes():
        raise SystemExit("the FEN that came out of the pack is not what went in")
    return runs


def measure_json(folder: Path) -> None:
    """JSON of any length takes linear time and bounded memory."""
    ours = json.dumps({"level": 7, "board": "2Q1/1B2/4/P1N1", "solution": "c4xb3 c1xb3 b3xa1"})
    game = json.dumps({"puzzlePieces": {"h8": "wK"}, "puzzleNumbers": {"g8": 1, "g7": 1, "h7": 1}})
    forms = {
        "JSON on one line": ('{"puzzles": [', ours, ",", "]}"),
        "JSON Lines": ("", ours, "\n", "\n"),
        "Chedoku's JSON on one line": ('{"all": [', game, ",", "]}"),
    }
    for name, (start, item, between, end) in forms.items():
        runs = []
        for count in 50_000, 500_000:
            (folder / "a.json").write_text(start + between.join([item] * count) + end)
            runs.append(convert(folder / "a.json", folder / "json.fen"))
        small, large = runs
        report(f"{name}, 500,000 puzzles: a CPU second", f"{500_000 / large.cpu:,.0f}")
        growth = large.cpu / small.cpu
        report("  time over that of 50,000", f"{growth:.1f}", "about 10", growth < 15)
        report("  peak memory", f"{large.mib:.1f} MiB", "64", large.mib < 64)


def main() -> None:
    rng = random.Random(SEED)
    lines = [solitaire_line(rng, number) for number in range(1, 100_001)]
    # Making a million would take most of the time. Repeats this far apart never share a block.
    parts = [re.split(r'(?<=id ")\d+', line) for line in lines]
    lines = [str(number + 1).join(parts[number % len(parts)]) for number in range(1_000_000)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small = measure(folder, lines[:100_000])
        packed = (folder / "a.rxp").stat().st_size
        squeezed = len(lzma.compress((folder / "a.fen").read_bytes(), preset=9))
        large = measure(folder, lines)
        for step, done in large.items():
            rate = 1_000_000 / done.cpu
            goal = "500,000" if step == "fen to rxp" else ""
            report(f"{step}, 1,000,000 puzzles: puzzles a CPU second", f"{rate:,.0f}", goal, rate >= 500_000)
            growth = done.cpu / small[step].cpu
            report("  time over that of 100,000", f"{growth:.1f}", "about 10", growth < 15)
            report("  peak memory", f"{done.mib:.1f} MiB", "64", done.mib < 64)
        report("pack of 100,000, bytes a puzzle", f"{packed / 100_000:.1f}")
        report("  size over that of xz -9 of the FEN", f"{packed / squeezed:.2f}", "under 1", packed < squeezed)
        opening = best(5, BUILD / "tests/bench-open", folder / "a.rxp")
        slowest = float(opening.out)
        report("opening puzzle N of a million, slowest of 200", f"{slowest:.2f} ms", "5", slowest < 5)
        measure_json(folder)


if __name__ == "__main__":
    main()
