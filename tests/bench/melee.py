#!/usr/bin/env python3
"""The solver for colours that take turns: random boards, proofs of uniqueness, and stopping."""

import json
import random

from common import REXSOLUS, SEED, Run, fen_board, report, run


def boards(count: int, pieces: int) -> str:
    """Boards with half the pieces of each colour, anywhere; some have no solution."""
    rng = random.Random(SEED * 1000 + pieces)
    lines = []
    for _ in range(count):
        letters = rng.choices("QRRBBNNPPP", k=pieces // 2) + rng.choices("qrrbbnnppp", k=pieces - pieces // 2)
        lines.append(fen_board(8, 8, dict(zip(rng.sample(range(64), pieces), letters))) + "\n")
    return "".join(lines)


def solve(text: str, *options: object) -> Run:
    return run(REXSOLUS, "solve", "-", "--json", "--variant", "melee", *options, text=text, status=(0, 1))


def growth() -> None:
    for pieces, count in ((8, 2000), (12, 1000), (16, 200), (20, 50), (24, 50), (32, 50), (48, 50)):
        done = solve(boards(count, pieces), "--jobs", 1, "--timeout", 2)
        verdicts = [json.loads(line)["verdict"] for line in done.out.splitlines()]
        what = f"melee, {pieces} pieces, {verdicts.count('solvable') / count:.0%} solvable"
        report(f"{what}, {verdicts.count('unknown')} undecided", f"{done.cpu / count * 1e3:,.3f} ms a board")


def uniqueness() -> None:
    count, repeats = 50, 10
    words = ("--variant", "melee", "--pieces", 11, "--count", count, "--seed", SEED, "--to", "fen")
    done = solve(run(REXSOLUS, "generate", *words).out * repeats, "--jobs", 1, "--count=2")
    if [json.loads(line)["solutions"] for line in done.out.splitlines()] != [1] * count * repeats:
        raise SystemExit("a generated puzzle is not unique")
    each = done.cpu / count / repeats * 1e3
    report("A puzzle of 11 pieces proved unique", f"{each:.3f} ms", "1 ms", each < 1)


def stopping() -> None:
    runs = [solve(boards(1, 48), "--count", "--timeout", 0.4, "--jobs", threads) for threads in (1, 2)]
    late = max(done.wall for done in runs) - 0.4
    report("Longest run past --timeout, whole process", f"{late * 1000:.0f} ms", "50 ms", late <= 0.05)


if __name__ == "__main__":
    growth()
    uniqueness()
    stopping()
