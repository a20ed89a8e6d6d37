#!/usr/bin/env python3
"""The capture solver: small boards in bulk, how time grows with pieces, users' variants, and stopping."""

import json
import random
import tempfile
from pathlib import Path

from common import REXSOLUS, SEED, Run, fen_board, report, run, solitaire_board

VARIANTS = """variants:
  my-solo: {kind: capture, board: 8x8, capture-limit: 2, survivor: K}
  wide-solo: {extends: solo, board: 12x10}
  fairy: {extends: ranger, capture-limit: 3, pieces: {Q: gQW, R: pRF, N: nN, P: NN}}
  three: {extends: solo, capture-limit: 3}
  five: {extends: ranger, capture-limit: 5}
"""

# A fair share of each piece, and a mix of weak ones that makes for harder boards.
MIXES = ("QRBNP", "RBBBNNNNPPPP")


def boards(count: int, pieces: int, files: int = 8, ranks: int = 8, mixes: tuple[str, ...] = MIXES) -> str:
    """Boards with one king and the other pieces anywhere; some have no solution."""
    rng = random.Random(SEED * 1000 + pieces)
    lines = []
    for i in range(count):
        letters = ["K", *rng.choices(mixes[i % len(mixes)], k=pieces - 1)]
        lines.append(fen_board(files, ranks, dict(zip(rng.sample(range(files * ranks), pieces), letters))) + "\n")
    return "".join(lines)


def solve(variants: Path, variant: str, text: str, *options: object) -> Run:
    words = ("--json", "--jobs", 1, "--variants", variants, "--variant", variant, *options)
    return run(REXSOLUS, "solve", "-", *words, text=text, status=(0, 1))


def verdicts(done: Run, verdict: str) -> int:
    return sum(json.loads(line)["verdict"] == verdict for line in done.out.splitlines())


def in_bulk(variants: Path) -> None:
    rng, count = random.Random(SEED), 200_000
    text = "".join(solitaire_board(rng) + "\n" for _ in range(count))
    for what, options in (("solved", ()), ("counted to 2", ("--count=2",))):
        cpu = min(solve(variants, "solitaire", text, *options).cpu for _ in range(3))
        report(f"Solitaire boards of 4 to 8 pieces {what}", f"{count / cpu:,.0f} a second", "100,000", count / cpu >= 1e5)


def growth(variants: Path) -> None:
    for variant, files, ranks in (("solo", 8, 8), ("ranger", 8, 8), ("wide-solo", 12, 10), ("fairy", 8, 8)):
        for pieces in (8, 12, 16, 24, 32, 48, 64):
            count = 400_000 // pieces**2
            done = solve(variants, variant, boards(count, pieces, files, ranks), "--timeout", 5)
            what = f"{variant} {files}x{ranks}, {pieces} pieces, {verdicts(done, 'solvable') / count:.0%} solvable"
            undecided = verdicts(done, "unknown")
            report(what, f"{done.cpu / count * 1e6:,.1f} us a board", "none undecided" if undecided else "", False)


def pawn_crowds(variants: Path) -> None:
    """Boards that turn on whether the queens' captures just suffice."""
    rng, count = random.Random(SEED), 500
    letters = "K" + "Q" * 5 + "P" * 34
    text = "".join(fen_board(8, 8, dict(zip(rng.sample(range(64), 40), letters))) + "\n" for _ in range(count))
    done = solve(variants, "three", text, "--count=2", "--timeout", 5)
    undecided = verdicts(done, "unknown")
    report("Limit of 3, king, 5 queens, 34 pawns, counted to 2", f"{done.cpu / count * 1e3:,.1f} ms a board")
    report(f"Those of the {count} that take over 5 s", str(undecided), "0", undecided == 0)


def copy_of_solo(variants: Path) -> None:
    text = boards(3000, 24)
    times: dict[str, list[float]] = {"solo": [], "my-solo": []}
    for _ in range(9):
        for variant, runs in times.items():
            runs.append(solve(variants, variant, text).cpu)
    ratio = min(times["my-solo"]) / min(times["solo"])
    report("A user's copy of solo, against solo", f"{ratio:.3f}x", "within 5%", abs(ratio - 1) <= 0.05)


def stopping(variants: Path) -> None:
    """Crowds of pawns under a limit keep every method busy, and the solutions of queens are past counting."""
    jobs = [("five", line) for line in boards(6, 40, mixes=("PPPPPPPPPQ",)).splitlines()]
    jobs += [(variant, boards(1, 64, mixes=("Q",))) for variant in ("five", "ranger")]
    lates = []
    for variant, text in jobs:
        for threads in (1, 2):
            done = solve(variants, variant, text, "--count", "--timeout", 0.4, "--jobs", threads)
            lates += [done.wall - 0.4] * verdicts(done, "unknown")
    report("Longest run past --timeout, whole process", f"{max(lates) * 1000:.0f} ms", "50 ms", max(lates) <= 0.05)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        variants = Path(folder) / "variants.yaml"
        variants.write_text(VARIANTS)
        for part in (in_bulk, growth, pawn_crowds, copy_of_solo, stopping):
            part(variants)


if __name__ == "__main__":
    main()
