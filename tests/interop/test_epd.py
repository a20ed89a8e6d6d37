"""Our 8x8 lines are EPD to other chess tools: PyChess reads them, and we read what pgn-extract writes."""

import atexit
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

REXSOLUS = Path(os.environ["BUILD"]).resolve() / "rexsolus"
PGN_EXTRACT = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
SOURCE = r"""
variant: solo
puzzles:
  - id: "007"
    board: Ka1 Rb1
    captures-left: {b1: 1}
    note: "a; \"b\" \\ é♞\nc\td\r"
    tags: [a, {b: "c, d"}]
    two words: 1
"""
GAME = '[Event "A test"]\n[SetUp "1"]\n[FEN "7k/8/8/8/8/8/8/KR6 w - - 0 1"]\n\n1. Rb2 *\n'


def convert(*arguments, text=""):
    done = subprocess.run([REXSOLUS, "convert", *arguments], input=text, encoding="utf-8", capture_output=True, check=True)
    return done.stdout


def to_fen(name, text=""):
    return [line for line in convert(name, "--to", "fen", text=text).splitlines() if not line.startswith("#")]


def read_by_pychess(lines):
    file = epd.load(io.StringIO("\n".join(lines)))
    return [file.loadToModel(game, -1).boards[0].asFen().split()[:2] for game in file.games]


class Epd(unittest.TestCase):
    def test_pychess_reads_the_shipped_packs(self):
        for name in ("solo", "chedoku"):
            lines = to_fen(name)
            self.assertGreater(len(lines), 50)
            self.assertEqual(read_by_pychess(lines), [line.split()[:2] for line in lines])

    def test_pychess_reads_past_awkward_text(self):
        lines = to_fen("-", SOURCE)
        self.assertEqual(read_by_pychess(lines), [["8/8/8/8/8/8/8/KR6", "w"]])

    def test_we_read_what_pgn_extract_writes(self):
        written = subprocess.run([PGN_EXTRACT, "-s", "-Wepd"], input=GAME, text=True, capture_output=True, check=True).stdout
        puzzles = json.loads(convert("-", "--variant", "chedoku", "--to", "json", text=written))["puzzles"]
        self.assertEqual([puzzle["board"] for puzzle in puzzles], ["7k/8/8/8/8/8/8/KR6", "7k/8/8/8/8/8/1R6/K7"])
        self.assertIn("A test", puzzles[0]["c0"])


if __name__ == "__main__":
    # PyChess makes its settings folders when it is imported, and writes to them at exit.
    home = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, home)
    os.environ.update(HOME=home, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home, XDG_CACHE_HOME=home)
    try:
        import pychess.Utils  # Defines the gettext function that its readers use.
        from pychess.Savers import epd
    except ImportError:
        epd = None
    if not epd or not PGN_EXTRACT:
        print("needs pychess and pgn-extract")
        sys.exit(77)
    unittest.main()
