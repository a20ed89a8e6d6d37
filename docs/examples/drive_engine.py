#!/usr/bin/env python3
"""Plays a puzzle to its end through rexsolus-engine, one best move at a time.

Usage: drive_engine.py [EXTENDED_FEN]
"""

import subprocess
import sys


class Engine:
    def __init__(self) -> None:
        self.process = subprocess.Popen(["rexsolus-engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, commands: str, reply: str) -> list[str]:
        """Sends commands, and returns the words after `reply` in the line that starts with it."""
        assert self.process.stdin and self.process.stdout
        print(commands, file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.startswith("info string error: "):
                sys.exit(line.removeprefix("info string ").strip())
            if line.split()[:1] == [reply]:
                return line.split()[1:]
        sys.exit("the engine has ended")


def main() -> None:
    puzzle = sys.argv[1] if len(sys.argv) > 1 else "2Q1/1B2/4/P1N1"
    engine = Engine()
    moves: list[str] = []
    while True:
        choices = engine.ask(f"position fen {puzzle} moves {' '.join(moves)}\nlegal", "legal")
        [best] = engine.ask("go movetime 5000", "bestmove")
        if best == "(none)":
            break
        print(f"{best}, of {len(choices)} legal")
        moves.append(best)
    print(*engine.ask("status", "status"))


if __name__ == "__main__":
    main()
