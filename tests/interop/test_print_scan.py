"""Prints packs, turns the pages into pictures, and has scan read every board back with no examples."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

REXSOLUS = str(Path(os.environ["BUILD"]).resolve() / "rexsolus")

# What the generator does not make: walls, long numbers, and numbers beside pieces.
ODD_THREATS = """variants: {odd: {extends: chedoku, board: 7x5, stand-on-targets: true}}
variant: odd
puzzles:
  - {board: k1*3Q/7/2r1*2/N5b/1P3p1, targets: {b5: -12, d4: 10, a3: 0, g3: 27, c1: -3}}
  - {board: 7/1K3n1/7/3R3/7, targets: {b4: 2, f4: -1, d2: 0, a1: 1}}
"""
ODD_CAPTURES = '8/8/2N5/8/3R2B1/8/3K4/8 w - - Variant "solo"; CapturesLeft "d4=0 c6=1";\n'


def run(*command: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run(list(map(str, command)), capture_output=True, text=True)


def positions(fen: str) -> list[list[str]]:
    lines = (line for line in fen.splitlines() if not line.startswith("#"))
    return [[line.split()[0], *re.findall(r'(?:Targets|CapturesLeft) ".*?"', line)] for line in lines]


class ReadBack(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.pack = self.folder / "pack"

    def succeed(self, *command: object) -> str:
        done = run(*command)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def read_back(self, count: int, layout: list[str], *options: object) -> None:
        self.succeed(REXSOLUS, "print", self.pack, "--only", "puzzles", *layout, "-o", self.folder / "book.pdf")
        self.succeed("pdftoppm", "-r", "150", "-png", self.folder / "book.pdf", self.folder / "page")
        printed = positions(self.succeed(REXSOLUS, "convert", self.pack, "--to", "fen"))
        self.assertEqual(len(printed), count)
        self.assertEqual(positions(self.succeed(REXSOLUS, "scan", *sorted(self.folder.glob("page*")), "--to", "fen", *options)), printed)

    def generated(self, variant: str, count: int, *layout: str) -> None:
        self.succeed(REXSOLUS, "generate", "--variant", variant, "--count", count, "--seed", 1, "--to", "yaml", "-o", self.pack)
        self.read_back(count, list(layout), "--variant", variant)

    def test_solitaire(self) -> None:
        self.generated("solitaire", 24)

    def test_solitaire_as_cards(self) -> None:
        self.generated("solitaire", 9, "--cards")

    def test_wide_pieces_at_the_side_of_a_small_board(self) -> None:
        self.pack.write_text('B3/4/BP2/1RNN w - - Variant "solitaire";\n' * 3)
        self.read_back(3, ["--per-page", "12"])

    def test_cards_that_stand_half_a_square_apart(self) -> None:
        boards = ("N3/4/4/R3", "4/R3/1N2/P3", "1P2/4/P1B1/2N1", "1P2/1Q1B/3R/N3")
        self.pack.write_text("".join(f'{board} w - - Variant "solitaire";\n' for board in boards))
        self.read_back(4, ["--cards", "--per-page", "4"])

    def test_solo_in_black_and_white(self) -> None:
        self.generated("solo", 6, "--monochrome")

    def test_chedoku(self) -> None:
        self.generated("chedoku", 12)

    def test_fairy_pieces(self) -> None:
        self.generated("safari", 12)

    def test_walls_long_numbers_and_pieces_on_targets(self) -> None:
        self.pack.write_text(ODD_THREATS)
        self.read_back(2, [], "--variants", self.pack, "--variant", "odd")

    def test_captures_left(self) -> None:
        self.pack.write_text(ODD_CAPTURES)
        self.read_back(1, [], "--variant", "solo")


if __name__ == "__main__":
    if not shutil.which("pdftoppm") or any("this build" in run(REXSOLUS, name).stderr for name in ("scan", "print")):
        print("needs pdftoppm, and a build with scan and print")
        sys.exit(77)
    unittest.main()
