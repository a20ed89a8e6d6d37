rexsolus-formats(5)

# NAME

rexsolus-formats - puzzles as YAML source and as extended FEN

# DESCRIPTION

YAML source is for people to edit, extended FEN for scripts and other chess
tools, and the pack (*rexsolus-pack*(5)) for shipping. Conversion among the
three loses no id, key, value or variant definition, and the same puzzles always
give the same output. Comments and layout are not kept.

An input's format is told from its content. Text may be UTF-8, or UTF-16 with a
byte order mark, with any line ends. A line that is neither is taken as
Windows-1252, with a note; *--encoding* names any other encoding. Output is
UTF-8 with line feeds.

A file has a _header_ (*title*, *author*, *license*, and any other keys), perhaps
definitions of variants, and puzzles. With several inputs, the first value of
each header key wins.

# A PUZZLE'S KEYS

Each YAML key has its FEN opcode, given in brackets. Both are read in any case.

*id* (*id*)
	Text: 007 stays 007. A puzzle with none takes its position, counted from 1
	across all the inputs.

*variant* (*Variant*)
	The variant's name. Without it, the file's *variant* counts, and then
	*--variant*. Failing those, targets mean *chedoku*, a 4x4 board means
	*solitaire*, and anything else is an error.

*board*
	A diagram, a FEN board or a piece list, as in *rexsolus-typed*(5). In a
	diagram '.' is an empty square, '\*' a wall and a number a target.

*targets* (*Targets*)
	Squares with numbers from -99 to 99: {g7: 1, h7: -2}, or g7=1 h7=-2.

*captures-left* (*CapturesLeft*)
	The same form, for pieces that have less than the variant's capture limit.

*to-move*
	*white*, the default, or *black*, in a variant whose colours alternate. FEN
	and PGN say it with the *w* or *b* after the board, which a *board* may have
	too. In any other variant it is an unknown key, and *b* is the same as *w*.

*pieces* (*Pieces*)
	Pieces that are not drawn, such as K N n. They start on the first squares
	that hold no piece, wall or target, in the order a1, a2, ... b1, and are
	written back as part of the board. In YAML, *board* may then be left out if
	the variant fixes its size.

*solution* (*Solution*)
	Captures, as c4xb3 c1xb3, or for the threat kind the final FEN board.

*hints* (*Hints*)
	Any of {first-move: queen, first-captured: bishop, last: knight}.

*level*, *title*, *note*, *source* (*Level*, *Title*, *Note*, *Source*)
	Free text.

Any other key is kept as it is spelt, with its value, which may be a list or a
map. Solutions and hints are carried as written; only *rexsolus-check*(1) plays
them. It also gives the key *ignore* its meaning.

A key that is nearly one of ours, such as *soluton* or *captures_left*, is kept
too, but gets the warning *misspelt-key* with the nearest spelling, once in each
file. That holds in every format, for header keys, hints, opcodes, tags and
column names. Nearly means the same but for case and the marks between words, or one
letter off (two, in a name of eight letters or more). A name that ends in a
digit is taken as meant.

In YAML and JSON a null value (*null*, *~* or nothing) is the same as no key.
Within a list or a map of your own, it is kept. In the other formats too, *null*
under an unknown key is a null.

A key of a puzzle or of the header is text. It is written in quotes if it looks
like a date, a fraction, a boolean or null, but a whole number is written bare.

# YAML SOURCE

Files end in .yaml or .yml.

```
title: First steps
variant: solitaire
puzzles:
  - id: 1
    level: beginner
    board: |
      . . Q .
      . B . .
      . . . .
      P . N .
    solution: c4xb3 c1xb3 b3xa1
  - id: corner
    variant: chedoku
    pieces: K
    targets: {g8: 1, g7: 1, h7: 1}
```

At the top, *puzzles* is the list, *variant* is the default for it, and
*variants* holds definitions (*rexsolus-rules*(7)). Every other key is the
header's. Order does not matter.

A document may also be a bare list of puzzles, or one puzzle's keys, and an item
may be a bare board. A file may hold several documents. A *variant* serves its
own document or, if that has no puzzles, the documents after it.

Text copied from a web page may be laid out with no-break spaces. From the first
line that starts with one, or has one after a top-level key, they all count as
plain spaces.

Anchors, aliases and the merge key << are read, at the top level too, and
written out in full. A repeated key, a key that is a list or a map, a NUL and a
tag other than YAML's or Python's own for strings, numbers, booleans, nulls,
dates, lists and maps are errors.
After a faulty puzzle, reading goes on at the next item; after a syntax error it
can do so only if each item starts a line with "- ".

A field from another format whose key would be read as something else, such as
the FEN opcode board, is written with *opcode-* before its key.

The JSON Schema _rexsolus.schema.json_ describes the usual form, for editors.
With the YAML language server, start a file with

```
# yaml-language-server: $schema=PATH/rexsolus.schema.json
```

# EXTENDED FEN

Files end in .fen or .epd. A line is one puzzle, written as EPD: the board,
"w - -" ("b - -" if Black is to move), and opcodes with quoted operands.

```
#rexsolus title: First steps
2Q1/1B2/4/P1N1 w - - id "1"; Variant "solitaire"; Level "beginner";
8/8/8/8/8/8/8/K7 w - - id "2"; Variant "chedoku"; Targets "g7=1 h7=1 g8=1";
```

The board's rows run from the top, split by '/'. A letter is a piece, '\*' is a
wall, and a number up to 12 counts empty squares.

The writer always gives *id* and *Variant*. The reader also takes a bare board,
empty holdings ([] or [-]), a six-field FEN, unquoted operands and a missing
last ';'. Castling, en passant and the counters are dropped.
An opcode takes one operand, and is not repeated. A second board on a line is an
error.

A remark at the end of a line becomes the note. It starts with a bracket,
a dash, //, % or |, or follows a ';' and does not start as an opcode does. A
number after the two counters is one too.

EPD's own opcodes for numbers and moves, such as *bm*, *ce* and *acd*, are
written without quotes, which would make strings of them.

Within quotes the escapes are \\", \\\\, \\n, \\r, \\t, and \\u with four hex
digits. Any other backslash stands for itself.

## Nested values and odd keys

A list or map travels as one line of flow YAML. An operand of *Hints*,
*Solution* or an unknown opcode is taken as such when it is spelt just as the
writer spells it, with a space after each ',' and ':'. Otherwise it is text.

A field that its own opcode would not restore goes under *Yaml1*, *Yaml2* and so
on, as "key: value". That is so for a key with a space in it, text that looks
like a list, or a number in quotes.

```
tags "[fork, {stars: 3}]"; Yaml1 "first seen: 1998";
```

## Comments

A '#' starts a comment at the start of a line, or where an opcode could start.
A line that starts with *#rexsolus* and a space holds one top-level entry of
YAML source: a header key, *variants* or *variant*. It counts from that line on,
so put these lines first.

```
#rexsolus variants: {herd: {extends: solitaire, pieces: {C: C}}}
```

# WEB PAGE

The format *html* is one file that plays the pack in a browser, offline. It holds
the pack as extended FEN, on the lines between *<script id="pack"
type="text/plain">* and *</script>*, with *<* written as *&lt;* and *&* as
*&amp;*. So it converts back with nothing lost. That text may take up to 16 MiB.
To give an old page today's player, convert it to *html* again.

*pack.html#12* links to the puzzle with the id 12, and *pack.html#@3* to the
third. Pages are not read when a folder is searched. Writing one needs a build
with the *web* feature.

# DEFINITIONS THAT TRAVEL

Every output carries the variants that its inputs define, and each shipped
variant or variant from *--variants* that a puzzle uses, with their parents. It
can therefore be read with no other file. Two different variants of one name
are an error. The puzzles that rely on a refused definition are not read.

# FOLDERS

A folder is searched, with its subfolders and in the order of the names, for
files with the endings of puzzle formats. Names that start with '.' are passed
over. Links are followed, and no folder is searched twice. A file there may hold
variants alone, which serve the files after it.

A JSON or CSV file there is passed over, with a note, if no puzzle can be read
from it and it has no trace of one: no key or column such as *board* or *fen*,
no FEN board and no row of squares. A note does not fail *--strict*.

# WRITING

Output is kept aside, in *TMPDIR* if it is large, until all of it is known. A
file then takes the place of the old one in one step, keeping its permissions,
and its folder is synced. So a failed or killed run changes nothing and an output may also be an input. A
symbolic link is followed; other hard links keep the old content. A device or a
named pipe is written to directly.

# LIMITS

[[ A board
:[ 12x10 squares, 64 pieces
|  A line, except in JSON
:  64 KiB
|  YAML or JSON nesting
:  32 deep
|  One puzzle or top-level value in YAML or JSON
:  4 MiB, counting 32 bytes for each key and value
|  Growth through aliases
:  1 MiB, and 100 times the text so far
|  Anchored values of one document
:  16 MiB
|  A key
:  160 bytes
|  Keys of a puzzle or of the header
:  1000 (1024 in a nested map)
|  Variants, with the shipped ones
:  4096

There is no limit on the number of puzzles. A puzzle with more text than a line
can hold can be written as YAML or as a pack, but not as FEN.

# SEE ALSO

*rexsolus*(1), *rexsolus-convert*(1), *rexsolus-pack*(5), *rexsolus-typed*(5),
*rexsolus-rules*(7)
