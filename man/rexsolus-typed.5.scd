rexsolus-typed(5)

# NAME

rexsolus-typed - puzzles as people type, paste and save them

# DESCRIPTION

Every command of *rexsolus* reads these files, and tells their format from the
content. *--from* overrides that. Where a file can be read in two ways, the
error names the line and what would settle it.

Text is UTF-8, UTF-16 with a byte order mark, or else Windows-1252, with any
line ends. Typographic spaces, dashes and dots count as the plain ones.

Without a variant, targets mean *chedoku* and a 4x4 board means *solitaire*.
Anything else needs one, from the file or from *--variant*.

# BOARDS

A board is a diagram, a FEN board or a piece list. The *board* of a YAML pack
and of a spreadsheet takes the same forms.

## Diagrams

```
. . Q .     ..Q.     4 |   |   | ♕ |   |
. B . .     .B..     3 |   | ♗ |   |   |
. . . .     ....     2 |   |   |   |   |
P . N .     P.N.     1 | ♙ |   | ♘ |   |
                         a   b   c   d
```

An empty square
	One of . - \_ · □ ■ x o, a blank cell, or a word such as *empty* or *null*. A
	letter is not one if the variant or the language has such a piece. \* is a
	wall.

A piece
	A letter, a glyph, an English name, or the likes of *wQ* and *bn*. Small
	letters and black glyphs are Black's. In a variant of one colour they are the
	same pieces, and a board that has both gets the warning *two-colours*.

A target
	Any number from -99 to 99, zero included.

Cells
	Run together, or split by spaces, tabs, commas, semicolons, bars, brackets or
	box-drawing lines. Markdown tables and a program's arrays are diagrams too, and
	a rank may follow *board =* or have a remark behind *//* or *#*. Popeye's frame
	is read, in which *-Q* is Black's and *S* is the knight.

Not ranks
	Borders, underlines, labels at the edges, and a size line such as *4 4* or
	*6x5*. Labels that run from d to a and from 1 down to 4 show the board from
	Black's side. Ranks numbered from the top with no such labels are an error.

A diagram is read as a whole, in the one style that suits all its ranks. So
*Book* is a caption above ranks whose empty squares are dots, and *----* is a
border there. If the lines can be taken in two ways that give different boards,
that is an error. In a variant of any size, the blank heading of a Markdown table
is a rank, unless the ranks have numbers or a sign in each empty square.

A short row, the wrong number of rows and an unknown letter are errors. Boards
must stand one below another. A board may be folded onto one line if slashes
part its ranks or its size is known, as in *..Q..B......P.N.* for 4x4.

## Piece lists

```
Qc4 Bb3 Pa1 Nc1
♕c4, ♗b3, ♙a1, ♘c1
queen on c4, rooks on a1 and b2
White: Ka1 Rb1; Black: Nc1; g8=1 h8=-1
```

A line is a puzzle. It goes on after a final comma, from *White:* to *Black:*,
over lines of one piece each, and to the brace that closes it. The variant gives
the size. For a variant of any size, put a size line first; without one, a
capture puzzle is 8x8, or larger if it needs to be.

## Chess fonts

Text copied from a diagram in Merida, or in a font with its keys (Leipzig, Cases
and others), is read with its frame, also when it is shifted up by U+F000. So is
the text of ChessBase's diagram fonts. Chess Alpha has other keys, and is not.

```
!""""#
$*+q+%
$+b+*%
$*+*+%
$P*N*%
/(((()
```

## Other languages

*--letters* names the language of the letters, which is never guessed. It does
not apply to names, glyphs, chess fonts or stored solutions. Output is in
English. Lines of unknown letters in the shape of a board are an error.

In place of a language, give your own six letters for K Q R B N P, as in
*--letters KQTFCP*. Case counts where two differ only by it, as in *rRTFCP* for
_roi_ and _Reine_. Then each letter is White's as you gave it.

[[ *Language*
:[ *K Q R B N P*
|  fr
:  R D T F C P
|  de, da, no, sv
:  K D T L S B
|  es, it, ca
:  R D T A C P
|  pt
:  R D T B C P
|  nl
:  K D T L P O
|  cs
:  K D V S J P
|  fi
:  K D T L R S
|  hu
:  K V B F H G
|  pl
:  K H W G S P
|  ro
:  R D T N C P

# PLAIN TEXT

The format *text* is boards with blank lines, borders or captions between them.
A page break parts whole boards too, as does the byte order mark of a file that
was joined on. The lines of a diagram or a spreadsheet may be double-spaced.

```
Rainy day puzzles

Beginner 1: A long way round
. . Q .
. B . .
. . . .
P . N .
Solution: c4xb3 c1xb3 b3xa1
```

- A caption such as *Beginner 12*, *Card 3* or *7.* gives the id, and perhaps the
  level and a title. It stands above its board, directly below it, or on the
  line of a list or a FEN board. One that has no board gets the warning
  *no-board*. Quotes and Markdown around a whole caption or title are dropped.
- A level on a line by itself holds for the boards that follow, unless it is
  under a caption. So does a *Variant:* line.
- Where the colours take turns, *Black to move* in a caption, *To move: black*
  and a FEN's *b* give Black the move in that puzzle.
- A remark after a FEN board, behind *;* or *//*, is its note.
- A comment that holds a board is passed over, with a note. Comments start with
  *#*, *;*, *%*, *//*, or *--* or *REM* and a space, or are in the brackets of C,
  HTML or Pascal. *#3* and *##* start captions. In a variant of any size, such a
  comment between two ranks is an error, since they could be one board or two.
- A line *Key: value* gives the board that it touches any key of
  *rexsolus-formats*(5). A line of moves is its solution.
- A solution above the next caption is the last board's, and so is its paragraph.
  One that no board can have, as in a list under *Solutions*, gets the warning
  *no-board*; *rexsolus convert --solutions* reads such lists.
- What stands apart at the top is the pack's title and keys.
- Other text that touches a board is its title or its note. Paragraphs that touch
  none are passed over. A caption reaches its board over about 900 lines at most.

The writer gives each puzzle a caption and a line for each key. A value in
quotes, braces or brackets is YAML. *More:* holds the keys that have no line of
their own, and *Variants:* a definition.

# SPREADSHEETS

Cells are split by commas, semicolons or tabs.

## A row a puzzle

The format *csv* has a header that names *fen* or *board*. Other columns are
keys, such as *id*, *level*, *note*, *variant* and *targets*. Some common names
stand in for those, such as _No._, _Difficulty_ and _Comment_. Titles and blank
rows may come above and between, and a code fence around. A Markdown table is
read in the same way.

A cell that is *null* or *NULL*, as a database writes it, is the same as a blank
one. Under *id*, *title*, *note* and *source* it is text, since any word may be
meant there.

Rows with no header are read as *text*. A first cell such as *12* or *k3Zp* is
the id. The cells after the board are its note, unless they plainly give the id
or the level.

The writer puts an apostrophe before a cell that starts with =, +, - or @, so
that no spreadsheet runs it, and before the text _null_. The reader takes it off.
The column *more* holds, as YAML, the keys that have no column. The pack's own
keys are left out, with a warning, and so are the definitions of variants that
are not shipped.

## A cell a square

Such a sheet is a diagram, in the format *text*. A blank row may be an empty
rank or a gap between boards, and a blank column may be a margin. The reader
settles that from the variant's size, from labels, and from how the sheet's
other boards are laid out. It weighs about 1,000 rows at a time, and learns the
layout from the first 65,536. If those leave it open, it asks for a dot in each
empty square. In a variant of any size, every blank row is a rank, unless the
empty squares have a sign. If that makes a board higher than it is wide, it gets
the warning *blank-rows*.

# PGN

Each game needs a *FEN* tag. *Variant*, *Id*, *Targets* and the other tags are
keys. The main line is the solution, less the passes *--* and *Z0*, and its
comments are the note. Glyphs such as $1 and !?, and commands such
as [%csl Gb3], are left out. *Board*, the number in a team match, is kept as a
key; it gives the position only where it is no number and there is no *FEN*.

The writer puts the solution in a *Solution* tag, since chess programs refuse
moves that take one's own pieces. A *More* tag holds what no other tag can. The
pack's keys and variants are on lines that start with *%rexsolus*.

# JSON

The format *json* has the keys of a YAML pack. A list of puzzles, or one object
a line, is read too. A puzzle that is alone in a file and has no id takes the
file's name. Numbers stay as they are spelt, so the id 1.10 is not 1.1.

A file may have any size, on one line or many. After a faulty item, reading goes
on at the next. Comments that start with // or #, Markdown's fences and trailing
commas are passed over. A file of up to 16 MiB that is not JSON but is sound YAML,
as with keys in no quotes or text in single ones, is read as that, with a note.
Reading JSON needs a build with Jansson.

# OLIVE

Each document is a puzzle, with *white* and *black* lists under *algebraic*. S
is the knight. N, the nightrider, is an error, as are neutral pieces. Other keys
are kept. Twins do not become puzzles, and get a warning.

# CHEDOKU

In the game's own JSON, *puzzleNumbers* are the targets and *puzzleSolution* is
the solution. *puzzlePieces* usually repeats the solution, so it gives only the
pieces. They start on the first free squares, a1, a2 and so on, in the file's
order.

A file of one puzzle gives it its name as the id. Puzzles may also be in a list,
or in a map under their ids. An item of a list that is no puzzle is an error, and
any other entry of such a map gets a warning or a note. The game's keys are read
in any case.

# SEE ALSO

*rexsolus*(1), *rexsolus-convert*(1), *rexsolus-formats*(5)
