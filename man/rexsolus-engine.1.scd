rexsolus-engine(1)

# NAME

rexsolus-engine - an engine for one-player chess puzzles, under UCI or CECP

# SYNOPSIS

*rexsolus-engine* [*--terminal* | *--pictures* _FOLDER_ | *--bitmaps* _FOLDER_ | *bench*]
\[_NAME_=_VALUE_]...

# DESCRIPTION

Reads commands on standard input and answers on standard output. If the first
command is *xboard* it speaks CECP, and otherwise UCI. *rexsolus-protocol*(7)
describes both. To play, use *rexsolus-play*(1), which starts the engine for you.

No command ends the engine but *quit*. It also ends when its input does, after
finishing any search that has an end.

# OPTIONS

*--terminal*
	Play in the terminal, as *rexsolus-play*(1) describes.

*--pictures* _FOLDER_
	Write the SVG files that give XBoard our chessmen, targets and buttons, and
	end. Which fairy pieces are among them depends on *Pack* and *VariantPath*,
	so give the same settings here as to the engine that plays.

*--bitmaps* _FOLDER_
	The same for WinBoard. Its squares must be *#ffffff* and *#bfcfdf*.

*bench*
	Solve and count a fixed set of boards, print the number of nodes, and end.
	Builds with the same features give the same number on every machine, so it
	signs the search.

_NAME_=_VALUE_
	Set an option of *rexsolus-protocol*(7) before the first command. Settings
	are applied in order. Three more are known only here. *Progress=*_PACK_ keeps
	progress as if _PACK_ were being played. *Level=*_LEVEL_ keeps play to the
	open pack's puzzles of that level. *EngineOutput=1* sends messages as lines of
	thinking, for XBoard's Engine Output window, in place of pop-ups.

*--help*, *-h*
	Print a summary.

*--version*
	Print the version.

# ENVIRONMENT

*REXSOLUS_SETTINGS*
	Settings of the form _NAME_=_VALUE_, one a line. They are applied before
	those on the command line.

*XDG_STATE_HOME*
	Where progress is kept; see *rexsolus-play*(1). Nothing is saved under UCI.

# EXIT STATUS

0, or 2 if the engine could not start or its output was closed. Under a protocol
a bad setting is reported in that protocol's way, and the engine goes on.

# EXAMPLES

Ask about a position, and solve it:

```
$ printf 'position fen 2Q1/1B2/4/P1N1\\ncaptures\\nthreats\\ngo\\n' | rexsolus-engine
```

Draw the second puzzle of a shipped pack, and ask for a hint:

```
$ printf 'd\\nhint\\n' | rexsolus-engine Pack=chedoku Puzzle=2
```

# SEE ALSO

*rexsolus*(1), *rexsolus-play*(1), *rexsolus-protocol*(7), *rexsolus-rules*(7)
