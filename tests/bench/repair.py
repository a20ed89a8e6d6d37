"""How often `check` finds the true board after one planted slip in a Solitaire puzzle.

The puzzles are random deals from the box that have exactly one solution, 4 to 8 pieces in equal
numbers. Each kind of slip is planted once in each. A slip that leaves everything in agreement
cannot be noticed, and is counted apart.
"""

import json
import random
from collections.abc import Callable

from common import REXSOLUS, SEED, fen_board, report, run

Men = dict[int, str]
Puzzle = tuple[Men, list[str]]

PUZZLES_A_SIZE = 200
NAMES = {"K": "king", "Q": "queen", "R": "rook", "B": "bishop", "N": "knight", "P": "pawn"}


def unique_puzzles(rng: random.Random, pieces: int) -> list[Puzzle]:
    found: list[Puzzle] = []
    while len(found) < PUZZLES_A_SIZE:
        deals = [dict(zip(rng.sample(range(16), pieces), rng.sample("KQRRBBNNPP", pieces))) for _ in range(20_000)]
        text = "\n".join(fen_board(4, 4, men) for men in deals)
        answers = map(json.loads, run(REXSOLUS, "solve", "-", "--json", "--count=2", text=text, status=(0, 1)).out.splitlines())
        found += [(men, answer["moves"]) for men, answer in zip(deals, answers) if answer["solutions"] == 1]
    return found[:PUZZLES_A_SIZE]


def hints(men: Men, moves: list[str]) -> str:
    def square(name: str) -> int:
        return (4 - int(name[1])) * 4 + "abcd".index(name[0])

    first, victim, left = men[square(moves[0][:2])], men[square(moves[0][2:])], dict(men)
    for move in moves:
        left[square(move[2:])] = left.pop(square(move[:2]))
    return f"first-move {NAMES[first]} first-captured {NAMES[victim]} last {NAMES[left.popitem()[1]]}"


def one_square_off(rng: random.Random, men: Men) -> Men:
    steps = [(a, b) for a in men for b in range(16) if b not in men and abs(a % 4 - b % 4) <= 1 and abs(a // 4 - b // 4) <= 1]
    start, end = rng.choice(steps)
    return {end if at == start else at: letter for at, letter in men.items()}


def wrong_piece(rng: random.Random, men: Men) -> Men:
    at = rng.choice(list(men))
    return {**men, at: rng.choice([letter for letter in NAMES if letter != men[at]])}


def missing_piece(rng: random.Random, men: Men) -> Men:
    return dict(rng.sample(list(men.items()), len(men) - 1))


def extra_piece(rng: random.Random, men: Men) -> Men:
    return {**men, rng.choice([at for at in range(16) if at not in men]): rng.choice(list(NAMES))}


def flipped_or_turned(rng: random.Random, men: Men) -> Men:
    flips, transposed = rng.choice([(f, t) for f in (0, 3, 12, 15) for t in (False, True) if f or t])
    return {(at % 4 * 4 + at // 4 if transposed else at) ^ flips: letter for at, letter in men.items()}


SLIPS: list[Callable[[random.Random, Men], Men]] = [one_square_off, wrong_piece, missing_piece, extra_piece, flipped_or_turned]


def ranks(puzzles: list[Puzzle], slipped: list[Men], with_hints: bool) -> list[int]:
    """For each slip that is noticed, the true board's place among the suggestions, or 0."""
    text = "".join(
        f'{fen_board(4, 4, board)} w - - Solution "{" ".join(moves)}";' + (f' Hints "{hints(men, moves)}";\n' if with_hints else "\n")
        for (men, moves), board in zip(puzzles, slipped)
    )
    suggested: dict[int, list[str]] = {}
    for finding in map(json.loads, run(REXSOLUS, "check", "-", "--format", "json", text=text, status=(1,)).out.splitlines()):
        if finding["severity"] == "error":
            suggested.setdefault(finding["line"] - 1, []).extend(s["board"] for s in finding.get("suggestions", []))
    truths = {index: fen_board(4, 4, puzzles[index][0]) for index in suggested}
    return [boards.index(truths[index]) + 1 if truths[index] in boards else 0 for index, boards in suggested.items()]


def main() -> None:
    rng = random.Random(SEED)
    puzzles = [puzzle for pieces in range(4, 9) for puzzle in unique_puzzles(rng, pieces)]
    planted = {slip.__name__.replace("_", " "): [slip(rng, men) for men, _ in puzzles] for slip in SLIPS}
    for with_hints, given in ((False, "solution"), (True, "solution and hints")):
        places = {name: ranks(puzzles, slipped, with_hints) for name, slipped in planted.items()}
        every = [place for some in places.values() for place in some]
        share = 1 - every.count(0) / len(every)
        report(f"true board in the first three, given {given}", f"{share:.1%}", "95%", share >= 0.95)
        for name, some in places.items():
            report(f"  {name} ({len(some)} noticed of {len(puzzles)})", f"{1 - some.count(0) / len(some):.1%}")
        report("  true board first", f"{every.count(1) / len(every):.1%}")


if __name__ == "__main__":
    main()
