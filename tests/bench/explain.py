"""How long a hint takes on the shipped puzzles, and how many puzzles reasoning alone solves.

With files as arguments, it gives the shares for their puzzles instead, by the number of pieces.
"""

import ctypes
import json
import sys
import time
from collections import defaultdict

from common import REXSOLUS, report, run
from engine import Engine

STEPS_A_PIECE = 4


def positions(source: str) -> list[str]:
    return [line for line in run(REXSOLUS, "convert", source, "--to", "fen").out.splitlines() if line[0] != "#"]


def cpu_clock(pid: int) -> int:
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) != 0:
        raise SystemExit("cannot read the engine's CPU time")
    return clock.value


def hint_times(pack: str) -> list[float]:
    """For each puzzle, the engine's CPU milliseconds for the slowest hint on the way to a solution."""
    engine = Engine()
    clock = cpu_clock(engine.process.pid)
    engine.ask(f"setoption name Pack value {pack}\nisready", "readyok")
    times = []
    for number, line in enumerate(run(REXSOLUS, "solve", pack, "--json").out.splitlines(), 1):
        moves = json.loads(line)["moves"]
        slowest = 0.0
        engine.ask(f"setoption name Puzzle value {number}\nisready", "readyok")
        for played in range(len(moves)):
            start = time.clock_gettime(clock)
            engine.ask(f"position startpos moves {' '.join(moves[:played])}\nhints", "hints ")
            slowest = max(slowest, time.clock_gettime(clock) - start)
        times.append(1000 * slowest)
    engine.close()
    return times


def report_shares(source: str, by_size: bool) -> None:
    """Of the puzzles with one solution, those explained with no trial and in few steps."""
    counts: dict[int, list[bool]] = defaultdict(list)
    explained = run(REXSOLUS, "explain", source, "--json", status=(0, 1)).out.splitlines()
    for line, answer in zip(positions(source), map(json.loads, explained), strict=True):
        pieces = sum(map(str.isalpha, line.split()[0]))
        if answer.get("unique") and answer["goal"] == "perfect":
            direct = answer.get("technique") != "trial" and len(answer["steps"]) <= STEPS_A_PIECE * pieces
            counts[pieces if by_size else 0].append(direct)
    for pieces, results in sorted(counts.items()):
        size = f", {pieces} pieces" if by_size else ""
        report(f"no trial: {source.split('/')[-1]}{size}", f"{sum(results)} of {len(results)}")


def main() -> None:
    for source in sys.argv[1:]:
        report_shares(source, by_size=True)
    if sys.argv[1:]:
        return
    packs = [json.loads(line)["name"] for line in run(REXSOLUS, "packs", "--json").out.splitlines()]
    times = sorted(spent for pack in packs for spent in hint_times(pack))
    slow = times[len(times) * 99 // 100]
    report(f"a puzzle's slowest hint, median of {len(times)} shipped puzzles", f"{times[len(times) // 2]:.2f} ms")
    report("the same, 99th percentile", f"{slow:.1f} ms", "under 100 ms", slow < 100)
    report("the same, slowest", f"{times[-1]:.1f} ms")
    for pack in packs:
        report_shares(pack, by_size=False)


if __name__ == "__main__":
    main()
