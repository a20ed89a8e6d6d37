"""Races the threat solver against clingo and CP-SAT on seeded Chedoku boards, in CPU seconds on one core.

We pay for our whole process. The rivals pay only for their time inside the solver, and at most CAP a board.
"""

import json
import random
import re
from collections import Counter

from common import REXSOLUS, SEED, report, run
from rival_models.chedoku_models import with_clingo, with_cp_sat
from threat import Deal, planted

CAP = 10
JOBS = (("solve", 1), ("prove unique or not", 2))
DEALS = (Deal(8, 2, 200), Deal(14, 4, 30))


def unpack(line: str) -> tuple[Counter[str], dict[int, int]]:
    """The pieces and targets of a line of extended FEN."""
    found = re.findall(r"([a-h])(\d)=(-?\d+)", line)
    targets = {(8 - int(rank)) * 8 + "abcdefgh".index(file): int(number) for file, rank, number in found}
    return Counter(filter(str.isalpha, line.split()[0])), targets


def race(deal: Deal, job: str, wanted: int) -> None:
    rng = random.Random(SEED)
    lines = [planted(rng, deal) for _ in range(deal.boards)]
    ours = run(REXSOLUS, "solve", "-", "--json", "--jobs", 1, *["--count=2"] * (wanted - 1), text="".join(lines))
    counts = [json.loads(answer).get("solutions", 1) for answer in ours.out.splitlines()]
    report(f"{job}: {deal.boards} boards of {deal.pieces} pieces, {deal.black} black", f"{ours.cpu:.3f} s")
    for name, model in (("clingo", with_clingo), ("CP-SAT", with_cp_sat)):
        results = [model(*unpack(line), wanted, CAP) for line in lines]
        for line, count, (_, found) in zip(lines, counts, results, strict=True):
            if found not in (count, None):
                raise SystemExit(f"{name} finds {found} solutions, and we find {count}: {line}")
        seconds = sum(spent for spent, _ in results)
        late = sum(found is None for _, found in results)
        report(f"  {name}" + (f", with {late} cut off" if late else ""), f"{seconds:.1f} s, {seconds / ours.cpu:.0f}x")


for each in DEALS:
    for label, solutions in JOBS:
        race(each, label, solutions)
