"""What the benchmarks share: the built programs, timed runs, seeded boards, and a line of results."""

import os
import random
import re
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BUILD", SOURCE / "build")).resolve()
SEED = int(os.environ.get("SEED", "1"))
REXSOLUS = str(BUILD / "rexsolus")
ENGINE = str(BUILD / "rexsolus-engine")


@dataclass(frozen=True)
class Run:
    wall: float  # seconds
    cpu: float  # seconds, over all threads
    mib: float  # peak resident memory
    out: str


def run(*command: object, text: str = "", status: tuple[int, ...] = (0,)) -> Run:
    """Runs a command with `text` as its input. Any other exit status than those given is fatal."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as out, tempfile.NamedTemporaryFile() as peak:
        given.write(text.encode())
        given.seek(0)
        # A child inherits its parent's peak memory, so a small program has to start it.
        words = ["/usr/bin/time", "-q", "-f", "%M", "-o", peak.name, *map(str, command)]
        start = time.perf_counter()
        process = subprocess.Popen(words, stdin=given, stdout=out)
        _, ending, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(ending)
        if process.returncode not in status:
            raise SystemExit(f"{' '.join(map(str, command))}: exit status {process.returncode}")
        out.seek(0)
        mib = int(peak.read().split()[-1]) / 1024
        return Run(wall, usage.ru_utime + usage.ru_stime, mib, out.read().decode(errors="replace"))


def best(times: int, *command: object, text: str = "", status: tuple[int, ...] = (0,)) -> Run:
    """The quickest of several runs."""
    return min((run(*command, text=text, status=status) for _ in range(times)), key=lambda done: done.wall)


def fen_board(files: int, ranks: int, men: dict[int, str]) -> str:
    """A FEN board. Squares count from the top left, row by row."""
    rows = ("".join(men.get(rank * files + file, ".") for file in range(files)) for rank in range(ranks))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(rows))


def solitaire_board(rng: random.Random) -> str:
    """Four to eight pieces from the box, anywhere; it may have no solution."""
    count = rng.randint(4, 8)
    return fen_board(4, 4, dict(zip(rng.sample(range(16), count), rng.sample("KQRRBBNNPP", count))))


def report(what: str, figure: str, goal: str = "", met: bool = True) -> None:
    verdict = f"  (goal {goal}{'' if met else ': SHORT'})" if goal else ""
    print(f"{what:58} {figure:>14}{verdict}", flush=True)
