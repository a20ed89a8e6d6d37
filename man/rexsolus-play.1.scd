rexsolus-play(1)

# NAME

rexsolus-play - play puzzles in XBoard, WinBoard, a browser or the terminal

# SYNOPSIS

*rexsolus play* [_IN_] [*--terminal* | *--web*] [*--daily*[=_DATE_]] [*--level* _LEVEL_]
\[*--goal* _GOAL_]

# DESCRIPTION

Starts XBoard, or on Windows WinBoard 4.9, with *rexsolus-engine*(1), at the first puzzle of _IN_ that you have
not solved. With no _IN_ it plays the shipped pack of *--variant*, or else
Solitaire. *--id* picks the puzzle to start on, and *--fen* gives one in place.
Puzzles that cannot be read are reported and passed over.

XBoard is looked for on *PATH*, and then in its usual folders. WinBoard is looked
for on *PATH*, beside *rexsolus*, and in folders named _WinBoard..._ there, on the system
drive, under Program Files and in your own folders. Your own
settings are never written. The engine is looked for beside *rexsolus*, and then
on *PATH*.

Hints start from your own position and give ever more away: first where to look,
then the reasons (see *rexsolus-explain*(1)), and then the move, which one more hint
plays. Before any move but the last, a capture puzzle gives the three hints of
*rexsolus-rules*(7). In a threat puzzle the first hint also says which of your pieces
to keep; of several solutions it seeks one near your position, though it may miss the
nearest. From a lost position a hint says why it is lost, which capture lost it and
how many moves to take back, or why the puzzle has no solution at all.

A hint gives up after three seconds. A threat puzzle that has no perfect solution is
won by a valid one, once a hint has found that out.

# OPTIONS

*--terminal*
	Play in this terminal instead of XBoard.

*--web*
	Play in your web browser. The puzzles are written as one page in the state
	folder, which is opened with the program that *BROWSER* names, or else as the
	desktop opens any page. The page keeps its own progress, in the browser. To
	keep or send such a page, use *rexsolus convert* _IN_ *-o pack.html*.

*--daily*[=_DATE_]
	Play the puzzle of today's date, or of one such as 2031-12-25. It is the
	same for everyone who has the same packs. The days take turns among
	Solitaire, Chedoku and Solo, unless _IN_ or *--variant* names a pack.

*--level* _LEVEL_
	Play only the puzzles of this level: *beginner*, *intermediate*, *advanced*,
	*expert*, or a number. It goes by the levels that the pack gives. Only going to a
	puzzle by its number leaves the level.

*--goal* _GOAL_
	What wins a threat puzzle: *perfect* (the default) or *valid*.

The options for input and variants are in *rexsolus*(1).

# IN XBOARD AND WINBOARD

Click a piece and then its new square, or drag it. The buttons above the board
are *prev*, *restart*, *undo*, *hint*, *show* (a solution) and *next*. A board
under six files wide has room for fewer; all are in *Engine #1 Settings* too, with
*Rules*. Ctrl+X takes a move back. Ctrl+N restarts, or after a win goes to the
next unsolved puzzle. Ctrl+A shows after each move whether you can still win.
Hints and notes appear beside the board, in the Engine Output window.

A piece with no captures left turns black. A target is green when it is met, blue
with a triangle up when its count is too low, and red with a triangle down when
it is too high. A target under a piece shows as a dot of that colour. The line
above the board gives counts: *g8 0/1* is a count of 0 on a target of 1. Crosses
mark the squares that keep a valid position from being perfect.

# IN THE TERMINAL

Type a move as *b3c4*, a square to see what it threatens or what threatens it, or
a number to go to that puzzle. The commands are *hint*, *undo*, *restart*,
*solution*, *next*, *previous*, *level* _LEVEL_ (or *any*), *board*, *rules*, *help* and *quit*; their first
letters are enough. After a win, Enter goes to the next unsolved puzzle.

# FILES

All are under _$XDG_STATE_HOME/rexsolus_, by default _~/.local/state/rexsolus_.

_\*.progress_
	The puzzles of one pack that you have solved, written at each win. A puzzle
	is known by its position and variant, so a pack may be reordered. A shipped
	pack is known by its name and any other by its path. A damaged file is
	renamed to _\*.damaged-1_, with a message. Remove a file to start afresh.
	Games that run at once keep each other's wins. Folders are made with mode
	0700.

_pictures/_, _bitmaps/_, _copies/_
	XBoard's and WinBoard's pictures, and packs made from input that the engine cannot open by
	itself. All are made again when needed.

# EXAMPLES

Play Chedoku with the mouse, or the puzzle of the day:

```
rexsolus play chedoku
rexsolus play --daily
```

Solve one puzzle in the terminal:

```
$ printf 'c4b3\\nc1b3\\nb3a1\\n' | rexsolus play --terminal --fen 2Q1/1B2/4/P1N1
```

# SEE ALSO

*rexsolus*(1), *rexsolus-packs*(1), *rexsolus-engine*(1), *rexsolus-rules*(7),
*xboard*(6)
