"""Drives real XBoard on a display of its own, and follows its talk with the engine in its log."""

import os
import re
import shutil
import subprocess
import time
from pathlib import Path

BUILD = Path(os.environ.get("BUILD", "build")).resolve()
XBOARD = shutil.which("xboard", path=os.environ.get("PATH", "") + ":/usr/games")
LINE_COLOURS = {bytes.fromhex(rgb) for rgb in ("000000", "1e7bff", "ffff00")}  # The grid, and highlights on it.
PATIENCE = 60  # Seconds. Only a failure waits this long.


def tools_missing():
    return not XBOARD or not all(map(shutil.which, ("Xvfb", "xdotool", "import")))


def until(what, probe):
    """The first true result of `probe`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := probe()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


class Display:
    def __enter__(self):
        ours, theirs = os.pipe()
        words = ["Xvfb", "-displayfd", str(theirs), "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset"]
        self.server = subprocess.Popen(words, pass_fds=[theirs], stderr=subprocess.DEVNULL)
        os.close(theirs)
        with os.fdopen(ours) as number:
            return ":" + number.readline().strip()

    def __exit__(self, *_):
        self.server.terminate()
        self.server.wait()


class Window:
    """One run of a command that ends up as XBoard. A wrapper on PATH turns XBoard's log on."""

    def __init__(self, display, home, *command):
        self.log, self.seen = home / "xboard.log", 0
        self.log.unlink(missing_ok=True)
        wrapper = home / "bin" / "xboard"
        wrapper.parent.mkdir(parents=True, exist_ok=True)
        wrapper.write_text(f'#!/bin/sh\nexec {XBOARD} "$@" -soundProgram "" -debug -nameOfDebugFile xboard.log\n')
        wrapper.chmod(0o755)
        self.env = {**os.environ, "DISPLAY": display, "HOME": str(home), "LC_ALL": "C.UTF-8"}
        self.env.update(PATH=f"{wrapper.parent}:{BUILD}:{os.environ['PATH']}", XDG_STATE_HOME=str(home / "state"))
        self.process = subprocess.Popen(list(map(str, command)), env=self.env, cwd=home, stderr=subprocess.DEVNULL)

    def __enter__(self):
        try:
            self.expect("<setup ")
            self.expect("<pong ")
            self.id = until("the window", lambda: self.windows("Rexsolus"))[0]
            self.settle()
        except BaseException as failure:
            self.__exit__(type(failure))
            raise
        return self

    def __exit__(self, failure, *_):
        self.process.terminate()
        self.process.wait()
        if failure:
            print("\n".join(self.talk()[-40:]))

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True).stdout

    def windows(self, name):
        return self.xdotool("search", "--onlyvisible", "--name", name).split()

    def span(self, name):
        """The left and right edges of a window on the display."""
        place = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", self.windows(name)[0]).split())
        return int(place["X"]), int(place["X"]) + int(place["WIDTH"])

    def talk(self):
        """The lines so far: `>` went to the engine and `<` came from it."""
        text = self.log.read_text(errors="replace") if self.log.exists() else ""
        text = text.replace("\u00a0", " ")
        return [way + line for way, line in re.findall(r"^\d+ ([<>])first : (.*)\n", text, re.M)]

    def expect(self, pattern):
        """Waits for the next line that starts with a match, and returns it."""

        def look():
            lines = self.talk()
            return next(((i + 1, lines[i]) for i in range(self.seen, len(lines)) if re.match(pattern, lines[i])), None)

        self.seen, line = until(pattern, look)
        return line

    def size(self):
        """The files and ranks that XBoard was last told, with any bar."""
        setup = [line for line in self.talk() if line.startswith("<setup ")][-1]
        return tuple(map(int, re.search(r"\) (\d+)x(\d+)\+", setup).groups()))

    def pixels(self):
        """The window's width and height, and its red, green and blue bytes."""
        data = subprocess.run(["import", "-silent", "-window", self.id, "-depth", "8", "ppm:-"], env=self.env, capture_output=True).stdout
        head = re.match(rb"P6\s+(\d+)\s+(\d+)\s+255\s", data)
        return (int(head[1]), int(head[2]), data[head.end() :]) if head else (0, 0, b"")

    def find_board(self):
        """The left, top and pitch of the squares, from the lines round a whole board; else None."""
        files, ranks = self.size()
        width, height, rgb = self.pixels()
        lined = lambda x, y: rgb[3 * (y * width + x) : 3 * (y * width + x) + 3] in LINE_COLOURS
        for left in range(min(width, 4)):
            bottom = next((y for y in reversed(range(height)) if lined(left, y)), 0)
            top = next((y for y in reversed(range(bottom)) if not lined(left, y)), 0) + 1
            pitch = (bottom - top) // ranks
            right = left + files * pitch
            if pitch > 20 and right < width and all(lined(x, y) for x in range(left, right) for y in (top, top + ranks * pitch)):
                return left, top, pitch
        return None

    def settle(self):
        """Waits until XBoard has its answers and has drawn the board in a window that has stopped changing."""

        def news():
            return [line for line in self.talk() if not line.startswith("<highlight ")]

        def calm():
            for note in self.windows("^(Note|Error)$"):
                self.xdotool("windowmove", note, 700, 0)  # With no window manager they cover the board.
            lines = news()
            pings, pongs = ([line[6:] for line in lines if line.startswith(word)] for word in (">ping ", "<pong "))
            before, self.board = getattr(self, "board", None), self.find_board()
            return pings == pongs and self.board and self.board == before and lines == news()

        self.board = None
        until("the board", calm)

    def corner(self, square):
        left, top, pitch = self.board
        return left + (ord(square[0]) - ord("a")) * pitch, top + (self.size()[1] - int(square[1:])) * pitch

    def point(self, square, *action):
        x, y = (edge + self.board[2] // 2 for edge in self.corner(square))
        self.xdotool("mousemove", "--window", self.id, x, y, *action)

    def click(self, square):
        self.point(square, "click", 1)

    def key(self, keys):
        self.xdotool("windowfocus", "--sync", self.id, "key", keys)

    def move(self, move, reply="<move @@@@"):
        start, end = re.findall(r"[a-l]\d+", move)
        self.click(start)
        self.expect(f">lift {start}")
        self.expect("<highlight .*[A-Z]")
        self.click(end)
        self.expect(">usermove ")
        line = self.expect(reply)
        self.settle()
        return line

    def drag(self, move):
        self.point(move[:2], "mousedown", 1)
        self.expect("<highlight .*[A-Z]")
        self.point(move[2:], "mouseup", 1)
        self.expect("<move @@@@")
        self.settle()

    def press(self, file):
        """Presses a button in the bar, and lets go only after the engine has answered, as a person would."""
        button = f"{file}{self.size()[1]}"
        self.point(button, "mousedown", 1)
        self.expect(">lift ")
        self.expect("<setboard ")
        self.xdotool("mouseup", 1)
        self.settle()

    def picture(self, square):
        """The pixels of a square, without its edge, where XBoard puts highlights and coordinates."""
        width, _, rgb = self.pixels()
        (left, top), pitch = self.corner(square), self.board[2]
        rim = pitch // 4
        return b"".join(rgb[3 * (y * width + left + rim) : 3 * (y * width + left + pitch - rim)] for y in range(top + rim, top + pitch - rim))

    def screenshot(self, path, window=None):
        subprocess.run(["import", "-silent", "-window", window or self.id, str(path)], env=self.env, check=True)
