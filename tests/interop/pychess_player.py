"""Starts stock PyChess on a PGN file, and plays its first game with the mouse as the engine advises.

It runs in PyChess's process, to find the squares and to read the panel of advice. Each line that it
prints is what that panel showed. Arguments: the PyChess program, the file, and moves to try first."""

import os
import re
import runpy
import subprocess
import sys
import time
import traceback

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk

PROGRAM, FILE, *DETOUR = sys.argv[1:]
PATIENCE = 60  # Seconds. Only a failure waits this long.


def widgets(kind, parents=None):
    for widget in Gtk.Window.list_toplevels() if parents is None else parents:
        if kind in (each.__name__ for each in type(widget).__mro__):
            yield widget
        if isinstance(widget, Gtk.Container):
            yield from widgets(kind, widget.get_children())


def until(what, probe):
    deadline = time.monotonic() + PATIENCE
    while not (result := probe()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        yield
    return result


def bring_to_front(widget):
    while parent := widget.get_parent():
        if isinstance(parent, Gtk.Notebook):
            parent.set_current_page(parent.page_num(widget))
        widget = parent


def advice(view):
    """The score, the line and its first move, once the panel has them for the position on show."""
    for tree in widgets("TreeView"):
        model = tree.get_model()
        if isinstance(model, Gtk.TreeStore) and model.get_n_columns() == 7:
            bring_to_front(tree)
            for line in (line for row in model if "rexsolus" in row[4].lower() for line in row.iterchildren()):
                board, move, _ = line[0]
                if board and board.asFen() == shown(view).asFen() and tree.get_mapped() and not view.animating:
                    return line[1][0], line[4], move
    return None


def winning_advice(view):
    """PyChess may show the last position's empty line for a moment, as if it were this one's."""
    found = advice(view)
    return found if found and found[2] else None


def shown(view):
    return view.model.getBoardAtPly(view.shown, view.shown_variation_idx)


def play(view, *cords):
    before = view.shown
    for cord in cords:
        left, top, side = view.cord2RectRelative(cord)
        _, x, y = view.get_window().get_origin()
        subprocess.run(["xdotool", "mousemove", str(int(x + left + side / 2)), str(int(y + top + side / 2)), "click", "1"], check=True)
        yield from until("the click", lambda: view.selected == cord or view.shown > before)


def rewind(view):
    """PyChess drops advice that comes while it is opening the game, so this may take several tries."""
    for _ in range(PATIENCE):
        view.setShownBoard(view.model.boards[1])
        yield
        view.setShownBoard(view.model.boards[0])
        for _ in range(10):
            yield
            if winning_advice(view):
                return
    raise AssertionError("no advice for the start")


def script():
    games = yield from until("the list of games", lambda: next((each for each in widgets("GameList") if len(each.get_model())), None))
    from pychess.Utils.Cord import Cord

    games.emit("row-activated", Gtk.TreePath(0), games.get_column(0))
    view = yield from until("the board", lambda: next((each for each in widgets("BoardView") if each.get_mapped() and each.model.spectators), None))
    yield from rewind(view)
    for move in DETOUR:
        yield from play(view, *map(Cord, re.findall("..", move)))
        score, line, _ = yield from until("advice", lambda: advice(view))
        print(f"after {move}: {score} {line}".strip())
    yield from rewind(view)
    while sum(map(str.isalpha, shown(view).asFen().split()[0])) > 1:
        score, line, move = yield from until("a winning line", lambda: winning_advice(view))
        print(f"{score} {line}")
        yield from play(view, *move.cords)
    print("left:", shown(view).asFen().split()[0])


def step(steps):
    """Runs between PyChess's own events."""
    try:
        next(steps)
        return True
    except StopIteration:
        status = 0
    except Exception:
        traceback.print_exc()
        status = 1
    sys.stdout.flush()
    os._exit(status)  # The engine ends with its input.


GLib.timeout_add(100, step, script())
sys.argv = [PROGRAM, "--no-version-check", "--no-gettext", FILE]
runpy.run_path(PROGRAM, run_name="__main__")
