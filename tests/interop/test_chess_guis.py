"""Gives Melee to real chess programs: PyChess plays it with our engine's advice, and Scid imports it."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
from xboard_window import BUILD, Display

PYCHESS, SCID = (shutil.which(name, path=os.environ.get("PATH", "") + ":/usr/games") for name in ("pychess", "tkscid"))
ENGINE = BUILD / "rexsolus-engine"

# It has one winning line. Capturing the rook first is a dead end, which leads to a quiet move.
PUZZLE = "8/8/3r4/2b5/4N3/3P4/8/8 w - -"
AWKWARD = (
    'r6r/1P6/8/8/8/8/8/R7 w - - id "promotion"; Solution "b7a8 h8a8 a1a8"; Title "A \\"quoted\\" title";',
    '8/8/8/8/8/r7/8/Rn5R b - - id "black first";',
    '8/8/8/8/8/Q7/1n6/Q1Q5 w - - id "three queens"; Solution "a1b2";',
)

# Nothing that would use the network, or open a dialog.
PYCHESS_SETTINGS = """[General]
online_egtb_check = False
show_tip_at_startup = False
dont_show_externals_at_startup = True
useSounds = False
noAnimation = True
fullAnimation = False
autoSave = False
hint_mode = True
ana_combobox = {}
"""

SCID_SCRIPT = """
set base [sc_base create MEMORY games]
lassign [sc_base import $base [lindex $argv 0]] count warnings
puts -nonewline $warnings
for {set i 1} {$i <= $count} {incr i} {
    sc_game load $i
    sc_move end
    puts [sc_game moves coord]
}
exit
"""


def run(*words, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, f"{words[0]}: {done.stdout}{done.stderr}"
    return done.stdout


def convert(*words, **options):
    return run(BUILD / "rexsolus", "convert", "--variant", "melee", *words, **options)


def play_in_pychess(home, env):
    settings = home / ".config" / "pychess"
    settings.mkdir(parents=True)
    (settings / "engines.json").write_text(json.dumps([{"name": ENGINE.name, "command": str(ENGINE), "protocol": "uci", "recheck": True}]))
    (settings / "config").write_text(PYCHESS_SETTINGS.format(hashlib.md5(ENGINE.read_bytes()).hexdigest()))
    convert("--fen", PUZZLE, "--to", "chess-pgn", "-o", home / "melee.pgn")
    player = Path(__file__).with_name("pychess_player.py")
    # With so short a PATH, PyChess finds no other engines to start.
    shown = run(sys.executable, player, PYCHESS, home / "melee.pgn", "e4d6", "c5d6", "d3d4", env={**env, "PATH": "/usr/bin"})
    assert shown.splitlines()[-7:] == [
        "after e4d6: 0.00/0",
        "after c5d6: 0.00/0",
        "after d3d4: 0.00/0",
        "Mate #3 1.Nxc5 Rxd3 2.Nxd3",
        "Mate #-2 1...Rxd3 2.Nxd3",
        "Mate #1 2.Nxd3",
        "left: 8/8/8/8/8/3N4/8/8",
    ], shown
    print("played to the end in PyChess", flush=True)


def import_into_scid(home, env):
    (home / "awkward.fen").write_text("\n".join(AWKWARD))
    inputs = (home / "awkward.fen", "melee")
    convert(*inputs, "--to", "chess-pgn", "--kings", "-o", home / "kings.pgn")
    (home / "import.tcl").write_text(SCID_SCRIPT)
    games = [[move[:4] for move in line.split()] for line in run(SCID, home / "import.tcl", home / "kings.pgn", env=env).splitlines()]
    lines = [line for line in convert(*inputs, "--to", "fen").splitlines() if not line.startswith("#")]
    assert len(games) == len(lines) > 100, games[:5]
    # Scid's reading of each game must be a win by our own rules, but for the one that stops short.
    script = "".join(f"position fen {line} moves {' '.join(moves)}\nstatus\n" for line, moves in zip(lines, games))
    statuses = run(ENGINE, input=script).splitlines()
    assert statuses == ["status stuck" if "three queens" in line else "status solved" for line in lines], statuses
    print(f"Scid imported {len(games)} games", flush=True)


def main():
    if not (PYCHESS and SCID and all(map(shutil.which, ("Xvfb", "xdotool")))):
        sys.exit(77)
    with tempfile.TemporaryDirectory() as home, Display() as display:
        env = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "DBUS_"))}
        env.update(DISPLAY=display, HOME=home, LC_ALL="C.UTF-8", NO_AT_BRIDGE="1", DBUS_SESSION_BUS_ADDRESS="disabled:")
        play_in_pychess(Path(home), env)
        import_into_scid(Path(home), env)


main()
