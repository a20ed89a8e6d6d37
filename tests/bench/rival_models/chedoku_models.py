"""Chedoku in two general solvers. Each model looks for `wanted` perfect solutions within `cap` seconds.

It returns the CPU seconds spent inside the solver, and how many it found, or None if time ran out.
Squares count from the top left, row by row.
"""

import time
from collections import Counter
from pathlib import Path
from typing import Any, Optional

import clingo
from ortools.sat.python import cp_model
from threat import MOVES

Direction = tuple[int, int]
Result = tuple[float, Optional[int]]

LINES = [(x, y) for x, y, _ in MOVES["K"]]
JUMPS = [(x, y) for x, y, _ in MOVES["N"]]
SLIDERS = "RBQrbq"


def directions(letter: str) -> list[Direction]:
    return [(x, y if letter.isupper() else -y) for x, y, _ in MOVES[letter.upper()]]


def step(s: int, d: Direction) -> Optional[int]:
    x, y = s % 8 + d[0], s // 8 + d[1]
    return y * 8 + x if 0 <= x < 8 and 0 <= y < 8 else None


def with_clingo(have: Counter[str], targets: dict[int, int], wanted: int, cap: float) -> Result:
    facts, used = ["perfect.", *(f"tgt({s},{n})." for s, n in targets.items())], set()
    for letter, n in have.items():
        k = ord(letter)
        facts.append(f"have({k},{n}). sign({k},{1 if letter.isupper() else -1}).")
        for d in directions(letter):
            if letter in SLIDERS:
                facts.append(f"slides({k},{LINES.index(d)}).")
                used.add(d)
            else:
                facts += [f"leap({k},{s},{step(s, d)})." for s in range(64) if s not in targets and step(s, d) is not None]
    facts += [f"next({LINES.index(d)},{s},{step(s, d)})." for d in used for s in range(64) if step(s, d) is not None]
    text = (Path(__file__).parent / "chedoku.lp").read_text() + " ".join(facts)
    start = time.process_time()
    control = clingo.Control([str(wanted), "--warn=none"])
    control.add("base", [], text)
    control.ground([("base", [])])
    models: list[int] = []
    with control.solve(on_model=lambda model: models.append(model.number), async_=True) as handle:
        finished = handle.wait(cap)
        handle.cancel()
    return time.process_time() - start, len(models) if finished else None


def with_cp_sat(have: Counter[str], targets: dict[int, int], wanted: int, cap: float) -> Result:
    model, free = cp_model.CpModel(), [s for s in range(64) if s not in targets]
    at = {(s, p): model.NewBoolVar("") for s in free for p in have}
    empty = {s: model.NewBoolVar("") for s in free}
    for s in free:
        model.AddExactlyOne([empty[s], *(at[s, p] for p in have)])
    for p, n in have.items():
        model.Add(sum(at[s, p] for s in free) == n)
    model.Add(sum(empty.values()) == len(free) - sum(have.values()))
    holds_one: dict[tuple[int, tuple[str, ...]], Any] = {}
    rays: dict[tuple[int, Direction, tuple[str, ...]], Any] = {}

    def holds(s: int, kinds: tuple[str, ...]) -> Any:
        if len(kinds) == 1:
            return at[s, kinds[0]]
        if (s, kinds) not in holds_one:
            holds_one[s, kinds] = model.NewBoolVar("")
            model.AddExactlyOne([holds_one[s, kinds].Not(), *(at[s, p] for p in kinds)])
        return holds_one[s, kinds]

    def ray_leaves(s: Optional[int], d: Direction, kinds: tuple[str, ...]) -> Any:
        if s is None or not kinds:
            return None
        if (s, d, kinds) not in rays:
            ray = arrives = ray_leaves(step(s, (-d[0], -d[1])), d, kinds)
            if s not in targets:
                ray = here = holds(s, kinds)
                if arrives is not None:
                    ray = model.NewBoolVar("")
                    model.AddImplication(here, ray)
                    model.AddBoolOr([empty[s].Not(), arrives.Not(), ray])
                    model.AddBoolOr([ray.Not(), here, empty[s]])
                    model.AddBoolOr([ray.Not(), here, arrives])
            rays[s, d, kinds] = ray
        return rays[s, d, kinds]

    for t in range(64):
        terms = []
        for d in LINES + JUMPS:
            source = step(t, (-d[0], -d[1]))
            if source is None:
                continue
            for sign, side in ((1, str.isupper), (-1, str.islower)):
                kinds = [p for p in have if side(p) and d in directions(p)]
                ray = ray_leaves(source, d, tuple(p for p in kinds if p in SLIDERS))
                terms += [sign * ray] if ray is not None else []
                terms += [sign * at[source, p] for p in kinds if p not in SLIDERS and source not in targets]
        if t in targets:
            model.Add(sum(terms) == targets[t])
        elif terms:
            model.Add(sum(terms) == 0).OnlyEnforceIf(empty[t])

    spent = 0.0
    for found in range(wanted):
        solver = cp_model.CpSolver()
        tuned = solver.parameters
        tuned.num_search_workers, tuned.max_time_in_seconds = 1, max(0.01, cap - spent)
        tuned.linearization_level = tuned.cp_model_probing_level = tuned.symmetry_level = 0
        tuned.cp_model_presolve = False
        start = time.process_time()
        result = solver.Solve(model)
        spent += time.process_time() - start
        if result not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return spent, found if result == cp_model.INFEASIBLE else None
        model.AddBoolOr([v.Not() for v in at.values() if solver.Value(v)])
    return spent, wanted
