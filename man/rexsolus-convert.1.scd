rexsolus-convert(1)

# NAME

rexsolus-convert - write puzzles in another format

# SYNOPSIS

*rexsolus convert* _IN_... [*-o* _OUT_] [*--from* _FORMAT_] [*--to* _FORMAT_]
\[*--solutions* _FILE_] [*--hints* _FILE_]

# DESCRIPTION

Reads every input and writes all their puzzles as one pack. An input's format is
told from its content. The output's comes from *--to*, or else from the
extension of _OUT_; it is YAML by default.

If any input has a fault, all the faults are reported and nothing is written.
Stored solutions and hints are carried as they are; *rexsolus-check*(1) plays
them.

Ids are kept, so two packs may bring the same one. A warning then names the
first clash, and *rexsolus-edit*(1) can renumber them. It looks among the first
million ids, or the first 65,536 of a single input.

[[ *Format*
:[ *Extension*
:[ *Notes*
|  yaml
:  .yaml .yml
:  Holds everything.
|  fen
:  .fen .epd
:  Holds everything.
|  pack
:  .rxp
:  Holds everything.
|  html
:  .html
:  Holds everything, and plays it in a browser.
|  text
:  .txt
:  Diagrams and piece lists.
|  csv
:  .csv
:  Has no room for the pack's own keys or variants.
|  pgn
:  .pgn
:  The solution is written as a tag.
|  chess-pgn
:  -
:  Melee only. See FOR CHESS PROGRAMS.
|  json
:  .json
:  The keys of a YAML pack.
|  olive
:  .olv
:  Read only.
|  chedoku
:  -
:  Read only.

*rexsolus-formats*(5) describes the first four, and *rexsolus-typed*(5) the
others but *chess-pgn*. A folder is searched for all these extensions but _.html_ and _.txt_, which
need *--from*.

# FOR CHESS PROGRAMS

*--to chess-pgn* writes Melee puzzles as standard PGN: games of antichess whose moves
are the stored solution, or else one that is found. With *--kings* they are games of
chess, with two kings parked where the solution neither checks nor crosses them; the tag
*ParkedKings* says where. Both are read back as Melee, with their ids and levels.

A puzzle that chess cannot hold is named, and nothing is written: another variant, board
or piece, a wall, a limit on captures, a pawn on the first or last rank, no solution, or
with *--kings* a king of its own. A pawn that reaches the last rank becomes a queen.

# OPTIONS

*--solutions* _FILE_
	Attach the solutions in a booklet, PDF or text. See below.

*--hints* _FILE_
	Attach the hints in a booklet's pages.

The options for input, variants and output are in *rexsolus*(1).

# BOOKLETS

Give a PDF, or its text. A PDF needs Poppler's *pdfinfo* and *pdftotext*, and the
lines in messages are those of *pdftotext -raw*.
Entries may come in any order, several to a line, among headings and page
numbers.

An entry starts with a label: the puzzle's id and a colon, perhaps after its
level. After a level the colon may be left out. *007* and *7* are the same id.
If the numbers start again at each level, the puzzles need their levels too.

## Solutions

The squares up to the next label pair into moves, whatever stands between them.

```
Expert 2: b4 J b1  Beginner 1: 1. Qc4xb3 2. c1-b3

14

b3 → a1
```

An entry with short moves such as *Qxb3*, or with a FEN board, is kept as it is
written. An odd number of squares is an error. A puzzle with no level takes the
one in its solution's label.

The file may be a whole booklet. Prose that does not run on from an entry is
passed over, and so are labels with no moves, as those of hints are; one note,
*passed-over*, counts both. In a booklet that has no labels with colons, an
entry starts with the likes of _Puzzle 12_, or else with a number at the start
of a line, after the heading _Solutions_ if there is one.

## Hints

A heading says which hint the entries under it give. It needs one of the words
_move_, _captured_ or _last_ (or _start_, _taken_, _final_, _remaining_). A
piece is an English name, a glyph, or a letter in the language of *--letters*.

```
First piece to move
Beginner 1: Queen   Expert 2: Rook
First piece captured
Beginner 1: Bishop
```

## What is reported

Two different entries for one puzzle are an error. These are warnings, and the
output is still written:

*no-entry*
	A puzzle has no entry.

*no-puzzle*
	An entry has no puzzle. This is not reported with *--id*.

*shared-entry*
	An entry suits a second puzzle, which has the same id. Both get it.

*empty-entry*
	A label has nothing after it.

*no-squares*
	A line has moves such as QxB, but no squares. They are left out.

*replaced*
	The puzzle had another solution or hint. The booklet's takes its place.

# EXAMPLES

Type a card and its solution, and make a pack of them:

```
$ printf 'Beginner 1\\n..Q.\\n.B..\\n....\\nP.N.\\n' > cards.txt
$ printf 'Beginner 1: c4-b3 c1-b3 b3-a1\\n' > solutions.txt
$ rexsolus convert cards.txt --solutions solutions.txt -o cards.yaml
$ rexsolus check cards.yaml
```

Read a list in French:

```
$ echo 'Dc4 Fb3 Pa1 Cc1' | rexsolus convert - --letters fr --variant solitaire
```

Take a pack to a spreadsheet, and back:

```
$ rexsolus convert cards.yaml -o cards.csv
$ rexsolus convert cards.csv -o cards.rxp
```

# SEE ALSO

*rexsolus*(1), *rexsolus-check*(1), *rexsolus-scan*(1), *rexsolus-formats*(5),
*rexsolus-typed*(5)
