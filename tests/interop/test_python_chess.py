"""python-chess must read our 8x8 lines as EPD, and we must read what it writes."""

import os
import subprocess
import sys
import unittest
from pathlib import Path

try:
    import chess
except ImportError:
    print("needs python-chess (the Python package chess)")
    sys.exit(77)

REXSOLUS = Path(os.environ["BUILD"]).resolve() / "rexsolus"
SOURCE = r"""
variant: solo
puzzles:
  - id: "007"
    board: Ka1 Rb1
    captures-left: {b1: 1}
    note: "a; \"b\" \\ é♞\nc\td\r"
    bm: nonsense
    tags: [a, {b: "c, d"}]
    two words: 1
    code: 007
"""


def to_fen(name: str, text: str = "") -> list[str]:
    done = subprocess.run([REXSOLUS, "convert", name, "--to", "fen"], input=text.encode(), capture_output=True, check=True)
    return [line for line in done.stdout.decode().splitlines() if not line.startswith("#")]


class PythonChess(unittest.TestCase):
    def test_the_shipped_packs(self) -> None:
        for name in ("solo", "chedoku"):
            for line in to_fen(name):
                board, operations = chess.Board.from_epd(line)
                self.assertEqual(board.board_fen(), line.split()[0])
                self.assertEqual(operations["Variant"], name)

    def test_awkward_text_both_ways(self) -> None:
        lines = to_fen("-", SOURCE)
        board, operations = chess.Board.from_epd(lines[0])
        self.assertEqual(operations["id"], "007")
        self.assertEqual(operations["Note"], 'a; "b" \\ é♞\nc\td\r')
        self.assertEqual(to_fen("-", board.epd(**operations)), lines)


if __name__ == "__main__":
    unittest.main()
