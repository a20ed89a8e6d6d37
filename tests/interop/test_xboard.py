"""Plays puzzles with the mouse in real XBoard, and checks both its log and its window."""

import os
import pwd
import re
import shutil
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
from xboard_window import BUILD, Display, Window, tools_missing, until

PACK = """title: Window test
variants:
  tall: {extends: ranger, board: 12x10, pieces: {C: {name: camel, moves: C}}}
  standing: {extends: chedoku, board: 4x4, stand-on-targets: true}
puzzles:
  - {id: pawn, variant: solitaire, board: 1Q2/P3/1N2/KR2, note: Mind the pawn.}
  - {id: solo, variant: solo, board: 8/8/8/8/8/8/8/KNBR4}
  - id: threats
    variant: chedoku
    board: 8/8/8/8/8/8/p7/K7
    targets: {g8: 1, g7: 1, h7: 1, b4: -1}
  - {id: tall, variant: tall, board: 1R10/12/12/C11/4*7/12/12/12/12/12}
  - {id: standing, variant: standing, board: 4/4/4/NN2, targets: {d1: 3, c2: 1, b3: 1}}
  - {id: melee, variant: melee, board: 8/8/8/2b3r1/4N3/8/2R5/8}
"""
NOTE = "<[01] 0 0 0 "  # A line for the Engine Output window, and for above the board.


def shows(window, square, picture):
    until(f"another picture on {square}", lambda: window.picture(square) == picture)


def colour(window, square):
    """Which of red, green and blue leads in a square."""
    pixels = window.picture(square)
    return max(range(3), key=lambda channel: sum(pixels[channel::3]))


RED, GREEN, BLUE = range(3)


def solitaire(window):
    window.expect(NOTE + "Mind the pawn")
    king, pawn, rook, empty = (window.picture(square) for square in ("a1", "a3", "b1", "c1"))

    window.move("a1b1")  # A real king would castle.
    shows(window, "a1", empty)
    shows(window, "c1", empty)
    assert window.picture("b1") != rook
    window.key("ctrl+x")
    window.expect(">remove")
    shows(window, "a1", king)
    shows(window, "b1", rook)

    window.move("a3b4")  # A real pawn would promote.
    shows(window, "b4", pawn)
    window.move("b1b2")
    window.move("a1b2")
    window.expect(NOTE + ".*stuck")
    window.press("c")
    window.expect(NOTE + ".*no way to win")
    window.press("b")
    window.press("b")
    shows(window, "b1", rook)

    window.move("a1b2")
    window.drag("b1b2")
    assert "moves in" in window.move("b2b4", "<1-0")


def solo(window):
    window.press("d")  # Next, on a board of four files.
    assert window.size() == (8, 9)
    fresh = window.picture("d1")
    window.move("d1c1")
    window.move("c1b1")
    assert sum(window.picture("b1")) < sum(fresh) / 2, "a spent piece should be dark"
    window.key("ctrl+x")  # The board has been set afresh, and this must still work.
    window.expect(">remove")
    window.expect("<setboard ")
    window.settle()
    window.move("a1b1")
    window.move("b1c1", "<1-0")


def chedoku(window):
    window.key("ctrl+n")
    window.expect("<setup ")
    window.expect("<setboard ")
    window.settle()
    assert (colour(window, "g8"), colour(window, "b4")) == (BLUE, RED)
    window.move("a1h8")
    until("a met target", lambda: colour(window, "g8") == GREEN)
    window.move("a2c5")
    window.expect(NOTE + ".* d4")
    window.move("c5a5", "<1-0 {Solved perfectly")
    until("a met target", lambda: colour(window, "b4") == GREEN)
    window.press("g")


def tall_board(window):
    assert window.size() == (12, 11)
    window.move("a7b10", "<1-0")
    window.press("i")


def standing_on_targets(window):
    window.move("b1c4")
    window.move("c4b3")
    until("a dot for the target under the piece", lambda: colour(window, "b3") == GREEN)
    covered = window.picture("b3")
    window.press("b")
    assert colour(window, "b3") == GREEN and window.picture("b3") != covered, "the target should be back"


def melee_with_analysis(window):
    window.press("d")
    window.expect(NOTE + "White to move")
    window.press("e")
    (_, board_right), (notes_left, _) = (window.span(name) for name in ("Rexsolus", "Engine Output"))
    assert notes_left >= board_right, "hints should stand beside the board"
    assert not window.windows("^Note$"), "no hint should pop up"
    window.key("ctrl+a")
    window.expect(r"<3 100003 \d+ \d+ Solvable: (.... ){2}....$")
    window.move("e4g5", "<setboard ")  # In force mode there is no pass.
    window.expect("<1 0 .* no solution")
    window.press("d")
    window.expect("<3 .* Solvable: ")
    window.move("e4c5")
    window.move("g5c5")
    window.expect("<1 .* Solvable: c2c5")
    window.move("c2c5", "<1-0")


def through_play(display, home):
    pack = home / 'my "best" {puzzles}.yaml'
    pack.write_text(PACK)
    # The programs, too, stand in a folder with an awkward name.
    folder = home / "it's a \"folder\""
    folder.mkdir()
    for name in ("rexsolus", "rexsolus-engine"):
        shutil.copy(BUILD / name, folder)
    with Window(display, home, folder / "rexsolus", "play", pack.name) as window:
        for stage in (solitaire, solo, chedoku, tall_board, standing_on_targets, melee_with_analysis):
            stage(window)
            print("played", stage.__name__, flush=True)
        assert not [line for line in window.talk() if re.match("<(Illegal|Error|tellusererror)", line)]
    with Window(display, home, folder / "rexsolus", "play", pack) as window:
        window.expect(NOTE + "Puzzle 5 of 6")
    print("resumed at the first unsolved puzzle", flush=True)


def by_hand(display, home):
    """No flags of ours: XBoard tests legality and has its own pictures."""
    (home / "one.fen").write_text("1Q2/P3/1N2/KR2\n")
    flags = "-fcp rexsolus-engine -firstOptions Pack=one.fen -testLegality true -showTargetSquares true"
    with Window(display, home, "sh", "-c", f"exec xboard {flags} -saveSettingsOnExit false -startupMessage ''") as window:
        window.move("a3b4")
        window.expect("<telluser .*legality")
        window.settle()
        window.move("a1b2")
        window.move("b1b2")
        window.move("b2b4", "<1-0")
    print("played with the engine registered by hand", flush=True)


def main():
    if tools_missing():
        sys.exit(77)
    # XBoard takes the home folder from the user's account, whatever HOME says.
    settings = Path(pwd.getpwuid(os.getuid()).pw_dir) / ".xboardrc"
    stamp = lambda: settings.stat().st_mtime_ns if os.path.exists(settings) else None
    before = stamp()
    with tempfile.TemporaryDirectory(prefix="rex solus ") as home, Display() as display:
        through_play(display, Path(home))
        by_hand(display, Path(home))
    assert stamp() == before, "the user's own XBoard settings were written"


main()
