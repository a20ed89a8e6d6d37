"""The engine's start-up, idle memory, query rate, and how soon it answers `stop`, `lift` and a move."""

import os
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from common import ENGINE, REXSOLUS, SEED, best, fen_board, report, run, solitaire_board

PACK_SIZE = 1_000_000
# Its last puzzle, with a move that does not end it.
LAST, MOVE = "2Q1/1B2/4/P1N1", "c4b3"


class Engine:
    def __init__(self, *settings: str) -> None:
        self.process = subprocess.Popen([ENGINE, *settings], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, commands: str, reply: str) -> float:
        """Milliseconds from sending the commands to the line that starts with `reply`."""
        assert self.process.stdin and self.process.stdout
        start = time.perf_counter()
        print(commands, file=self.process.stdin, flush=True)
        while not (line := self.process.stdout.readline()).startswith(reply):
            if not line:
                raise SystemExit(f"the engine ended before '{reply}'")
        return 1000 * (time.perf_counter() - start)

    def close(self) -> None:
        self.process.communicate()


def report_times(what: str, times: list[float], goal: float) -> None:
    median = statistics.median(times)
    report(f"{what}, median of {len(times)}", f"{median:.2f} ms", f"under {goal} ms", median < goal)


def start_up() -> None:
    times = []
    for _ in range(51):
        start = time.perf_counter()
        engine = Engine()
        engine.ask("uci", "uciok")
        times.append(1000 * (time.perf_counter() - start))
        engine.close()
    report_times("from start to uciok", times, 10)
    mib = run(ENGINE, text="uci\nposition startpos\nisready\n").mib
    report("memory when idle", f"{mib:.1f} MiB", "under 16 MiB", mib < 16)


def queries(rng: random.Random) -> None:
    boards = [fen_board(8, 8, dict(zip(rng.sample(range(64), 12), rng.choices("QRBNP", k=12)))) for _ in range(1000)]
    script = "".join(f"position fen {board}\ncaptures\nthreats\n" for board in boards) * 100
    done = best(3, ENGINE, "UCI_Variant=solo", text=script)
    assert done.out.count("threats ") == 100_000
    report("positions set and asked for captures and threats", f"{100_000 / done.cpu:,.0f} a second")


def stopping(rng: random.Random) -> None:
    """Stops searches that are still running after 0.2 s, among crowded boards of both kinds."""
    engine, times = Engine(), []
    for _ in range(40):
        if rng.random() < 0.5:
            men = dict(zip(rng.sample(range(64), 64), rng.choices("PPPPPPPPPQ", k=64)))
            line = f"{fen_board(8, 8, men)} w - - Variant solo;"
        else:
            squares = rng.sample(range(64), 44)
            targets = " ".join(f"{'abcdefgh'[s % 8]}{8 - s // 8}={rng.randint(-1, 1)}" for s in squares[24:])
            men = dict(zip(squares, rng.choices("QRBNKPqrbnkp", k=24)))
            line = f'{fen_board(8, 8, men)} w - - Variant chedoku; Targets "{targets}";'
        if engine.ask(f"position fen {line}\ngo movetime 400", "bestmove") >= 400:
            engine.ask("go\nisready", "readyok")
            time.sleep(0.2)
            times.append(engine.ask("stop", "bestmove"))
    engine.close()
    if times:
        report(f"from stop to bestmove, worst of {len(times)}", f"{max(times):.2f} ms", "under 50 ms", max(times) < 50)
    else:
        report("from stop to bestmove", "no search was long enough")


def large_pack(rng: random.Random, folder: Path) -> None:
    boards = [solitaire_board(rng) for _ in range(20_000)]
    (folder / "large.fen").write_text("\n".join(rng.choices(boards, k=PACK_SIZE - 1)) + f"\n{LAST}\n")
    run(REXSOLUS, "convert", folder / "large.fen", "-o", folder / "large.rxp")
    engine = Engine(f"Pack={folder / 'large.rxp'}", "Pictures=1")
    engine.ask("xboard\nnew\nvariant solitaire\nping 1\nping 2", "pong 2")
    turns = [engine.ask(f"option Puzzle={rng.randint(1, PACK_SIZE)}", "setboard") for _ in range(101)]
    engine.ask(f"option Puzzle={PACK_SIZE}\nping 3", "pong 3")
    lifts, moves = [], []
    for _ in range(101):
        lifts.append(engine.ask(f"lift {MOVE[:2]}", "highlight"))
        moves.append(engine.ask(f"usermove {MOVE}", "move @@@@"))
        engine.ask("remove\nping 4", "pong 4")
    engine.close()
    report_times("in a pack of a million: turning to a puzzle", turns, 5)
    report_times("in a pack of a million: reply to lift", lifts, 5)
    report_times("in a pack of a million: reply to a move", moves, 5)


def main() -> None:
    rng = random.Random(SEED)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_STATE_HOME"] = folder
        start_up()
        queries(rng)
        stopping(rng)
        large_pack(rng, Path(folder))


if __name__ == "__main__":
    main()
