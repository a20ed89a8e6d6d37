"""The threat kind's solver on seeded boards: how time grows with pieces, on sound and faulty boards, and what a variant's name costs."""

import json
import random
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from common import REXSOLUS, SEED, Run, fen_board, report, run

VARIANTS = """variants:
  my-chedoku: {extends: chedoku}
  wide: {extends: chedoku, board: 12x10, pieces: {S: NN, Z: Z}}
  cannons: {extends: chedoku, pieces: {C: mRcpR}}
"""
FAR = 12
BOX = "KQRRRBBBNNNPP"


def leaps(a: int, b: int, reach: int) -> list[tuple[int, int, int]]:
    return sorted({(x * p, y * q, reach) for x, y in ((a, b), (b, a)) for p in (1, -1) for q in (1, -1)})


# Rows count downwards, as in a FEN board.
MOVES = {
    "K": leaps(1, 0, 1) + leaps(1, 1, 1),
    "Q": leaps(1, 0, FAR) + leaps(1, 1, FAR),
    "R": leaps(1, 0, FAR),
    "B": leaps(1, 1, FAR),
    "N": leaps(2, 1, 1),
    "P": [(-1, -1, 1), (1, -1, 1)],
    "S": leaps(2, 1, FAR),
    "Z": leaps(3, 2, 1),
    "C": leaps(1, 0, FAR),
}


@dataclass(frozen=True)
class Deal:
    pieces: int
    black: int
    boards: int
    variant: str = "chedoku"
    letters: str = BOX
    files: int = 8
    ranks: int = 8
    kept: float = 1  # The share of the targets that the puzzle shows.
    one_off: bool = False  # One target is too high or too low by one.

    @property
    def sound(self) -> bool:
        return self.kept == 1 and not self.one_off


def net_threats(deal: Deal, men: dict[int, str]) -> Counter[int]:
    net: Counter[int] = Counter()
    for square, letter in men.items():
        sign = 1 if letter.isupper() else -1
        for across, down, reach in MOVES[letter.upper()]:
            row, file = divmod(square, deal.files)
            hopping = letter in "Cc"
            for _ in range(reach):
                row, file = row + sign * down, file + sign * across
                if not (0 <= file < deal.files and 0 <= row < deal.ranks):
                    break
                at = row * deal.files + file
                net[at] += 0 if hopping else sign
                if at in men and not hopping:
                    break
                hopping = hopping and at not in men
    return net


def planted(rng: random.Random, deal: Deal) -> str:
    """A line of extended FEN for a puzzle that has a perfect solution, before the deal's faults are put in."""
    squares = range(deal.files * deal.ranks)
    while True:
        letters = [c.lower() if i < deal.black else c for i, c in enumerate(rng.choices(deal.letters, k=deal.pieces))]
        men = dict(zip(rng.sample(squares, deal.pieces), letters))
        targets = {at: n for at, n in net_threats(deal, men).items() if n and at not in men}
        free = [at for at in squares if at not in targets]
        if targets and len(free) > deal.pieces:
            break
    if deal.kept < 1:
        targets = dict(rng.sample(sorted(targets.items()), max(1, round(deal.kept * len(targets)))))
    if deal.one_off:
        targets[rng.choice(sorted(targets))] += rng.choice((-1, 1))
    text = " ".join(f"{chr(ord('a') + at % deal.files)}{deal.ranks - at // deal.files}={n}" for at, n in targets.items())
    board = fen_board(deal.files, deal.ranks, dict(zip(free, letters)))
    return f'{board} w - - Variant "{deal.variant}"; Targets "{text}";\n'


def solve(folder: Path, deal: Deal, *options: str) -> tuple[Run, int]:
    """The run, and how many boards ran out of time."""
    rng, boards = random.Random(SEED), folder / "boards.fen"
    boards.write_text("".join(planted(rng, deal) for _ in range(deal.boards)))
    command = [REXSOLUS, "solve", boards, "--variants", folder / "variants.yaml", "--json", "--jobs", 1]
    done = run(*command, "--timeout", 1, *options, status=(0, 1))
    verdicts = Counter(json.loads(line)["verdict"] for line in done.out.splitlines())
    if deal.sound and verdicts["solvable"] + verdicts["unknown"] != deal.boards:
        raise SystemExit(f"{deal}: every board has a solution, but the verdicts were {dict(verdicts)}")
    return done, verdicts["unknown"]


def growth(folder: Path, job: str, deals: list[Deal], *options: str) -> None:
    for deal in deals:
        done, late = solve(folder, deal, *options)
        what = f"{job} {deal.variant}, {deal.pieces} pieces, {deal.black} black: mean of {deal.boards}"
        report(what, f"{1000 * done.cpu / deal.boards:.2f} ms" + (f", {late} cut off at 1 s" if late else ""))


def faulty(folder: Path) -> None:
    """Boards with missing or wrong targets, of which most have no perfect solution."""
    chess_set = "KQRRBBNN" + 8 * "P"
    for pieces, kept in ((8, 0.3), (12, 0.3), (16, 0.6)):
        deal = Deal(pieces, pieces // 2, 15, letters=chess_set, kept=kept)
        growth(folder, f"decide with {kept:.0%} of the targets,", [deal])
    growth(folder, "decide with one target off by one,", [Deal(20, 10, 15, letters=chess_set, one_off=True)])


def main(folder: Path) -> None:
    (folder / "variants.yaml").write_text(VARIANTS)
    seconds = solve(folder, Deal(8, 1, 1035))[0].cpu
    report("solve 1,035 chedoku boards of 8 pieces", f"{seconds:.2f} s", "15 s", seconds < 15)

    fairy = [Deal(n, n // 2, 30, "wide", BOX + "SZ", 12, 10) for n in (16, 28)] + [Deal(12, 4, 30, "cannons", BOX + "CCC")]
    mixed = [Deal(n, n // 2, boards) for n, boards in ((8, 1000), (12, 500), (16, 200), (20, 50), (24, 30), (32, 50))]
    growth(folder, "solve", [Deal(16, 0, 200), Deal(32, 0, 50), *mixed, *fairy])
    proofs = [Deal(8, 0, 1000), Deal(16, 0, 200), Deal(24, 0, 30), Deal(32, 0, 20), Deal(10, 4, 500), Deal(14, 7, 100)]
    growth(folder, "count to 2", [*proofs, Deal(18, 9, 20), fairy[0], fairy[2]], "--count=2")

    faulty(folder)

    # In turns, so that a busy moment hits both alike.
    times: dict[str, list[float]] = {"chedoku": [], "my-chedoku": []}
    for _ in range(7):
        for name, taken in times.items():
            taken.append(solve(folder, Deal(12, 5, 1000, name), "--count=2")[0].cpu)
    ratio = min(times["my-chedoku"]) / min(times["chedoku"])
    report("a copy of chedoku under another name, against chedoku", f"{ratio:.3f}x", "1.05x", ratio <= 1.05)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
