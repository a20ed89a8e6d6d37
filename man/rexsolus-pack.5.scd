rexsolus-pack(5)

# NAME

rexsolus-pack - the layout of .rxp files, version 1

# DESCRIPTION

A pack holds all that YAML source does (*rexsolus-formats*(5)), compressed. It
is a header, a preface, an index and blocks of puzzles, in that order and with
nothing between or after them. Each of these parts ends with the CRC-32 (that of
zlib and PNG) of its other bytes, so every byte is checked. Opening one puzzle
inflates one block. Reading a pack needs no knowledge of how pieces move.

The same puzzles give the same pack on every run and platform, given the same
deflate library; zlib-ng, for one, compresses differently from zlib.
*rexsolus info --source* compares packs by content.

Integers are unsigned and little-endian. A _varint_ has seven bits a byte, the
lowest first, with the top bit set in every byte but the last; it has at most
nine bytes. A _string_ is UTF-8 and a NUL. _Deflated_ data is a raw stream as in
RFC 1951, and inflates to at most 16 MiB.

# HEADER

[[ *Offset*
:[ *Bytes*
:[ *Content*
|  0
:  8
:  89 52 58 50 0D 0A 1A 0A in hex
|  8
:  4
:  Format version: 1
|  12
:  8
:  Number of puzzles
|  20
:  4
:  Number of blocks
|  24
:  4
:  Size of the preface, deflated
|  28
:  4
:  Size of the preface, inflated
|  32
:  4
:  CRC-32

Later versions will keep the magic number, the version and the checksum where
they are. A reader refuses a version that it does not know.

# PREFACE

Deflated YAML source with no puzzles, then the CRC-32. It holds the header's
keys and *variants*, and may inflate to nothing.

# INDEX

For each block, its whole size (4 bytes) and its number of puzzles (4 bytes).
Then the CRC-32.

# BLOCKS

[[ *Offset*
:[ *Bytes*
:[ *Content*
|  0
:  4
:  RXPB
|  4
:  8
:  Number of puzzles before this block
|  12
:  4
:  Number of puzzles in it, at most 65536
|  16
:  4
:  Size of the data, deflated: _n_
|  20
:  4
:  Size of the data, inflated
|  24
:  _n_
:  The data
|  24 + _n_
:  4
:  CRC-32

Blocks share no state. The writer closes one at 4096 puzzles or 128 KiB of data.

The data is a varint count of _columns_, at most 42, then a varint length for
each, then the columns. Columns past the count are empty. Each column is read
from its start, as the puzzles call for it, and must be used up.

[[ *Column*
:[ *Content*
|  0
:  Shape numbers
|  1
:  Shapes
|  2, 3
:  Boards
|  4, 5
:  Targets and captures left
|  6
:  Pieces left after each line of captures
|  7
:  Captures
|  8, 9
:  Boards that are values
|  10 + 2 _s_
:  Codes of slot _s_, from 0 to 15
|  11 + 2 _s_
:  Data of slot _s_

## A puzzle

. A varint from column 0: the number of its shape, from 0. If that is the number
  of shapes so far, a new shape is read from column 1.
. Its board, as a map from columns 2 and 3. Each byte is a piece's letter, or
  '\*' for a wall.
. If the shape has flag 1, its targets, as a map from columns 4 and 5. Each byte
  is a two's-complement number from -99 to 99.
. If the shape has flag 2, its captures left, in the same way.
. Its id, as a value from slot 0.
. For each of the shape's keys, a value from that key's slot.

## A shape

The variant's name (a string); the files, the ranks and the flags (a byte each);
a varint count of keys; and for each key a byte and a string. The byte is the
key's slot, plus 128 if the value is _nested_. A nested value is one line of
flow YAML, spelt as in extended FEN, that stands for a list, a map or a typed
scalar. Keys are distinct, and the known ones are in lower case.

A puzzle in which Black is to move has the key *to-move*, with the value *black*.

## A map

The first column gives a bit for each square, in (files x ranks + 7) / 8 bytes.
Squares are in the order a1, a2, ... b1, b2, ..., starting from the lowest bit of
the first byte, and spare bits are 0. The second column gives one byte for each
square whose bit is set, in the same order.

## A value

A value is text. A varint from the slot's codes says how it is given.

*0*
	The slot's _prefix_, then its _number_ plus one, which becomes its number.

*1*
	The same with another step, from a varint _v_ in the slot's data: up by
	_v_ / 2 if _v_ is even, and down by (_v_ + 1) / 2 if it is odd.

*2*
	A string from the slot's data. It joins the slot's list of texts, if that has
	fewer than 1000. It also sets the slot's prefix and number. Take its final
	digits, 18 at most, and drop leading zeros while more than one digit is left:
	those are the number, and all before them is the prefix. If it does not end
	in a digit, codes 0 and 1 cannot be used until a string does. A number stays
	below 10^18, and is written in decimal.

*3*
	Captures, such as "c4xb3 c1xb3". List the squares of the puzzle's pieces in
	the order of a map. A byte from column 6 says how many are left at the end.
	Until then, take two indexes _a_ and _b_ from column 7: while the list has
	more than 16 squares, a byte each, and otherwise the high and low halves of
	one byte. Square _a_ of the list, counted from 0, captures; remove it. Square
	_b_ of the shortened list is captured.

*4*
	A FEN board of the puzzle's size, as a map from columns 8 and 9.

*5* and above
	The text with this number, less 5, in the slot's list.

# DAMAGE

A pack that fails any check is refused. With *--salvage*, a reader looks for
blocks by their mark instead, keeps those whose checksum is right, and warns of
each range of puzzles that is lost, under the rule *damaged-pack*. If the preface
is lost, *--variants* can supply the definitions.

```
rexsolus convert damaged.rxp --salvage -o saved.yaml
```

# SEE ALSO

*rexsolus-info*(1), *rexsolus-convert*(1), *rexsolus-formats*(5)
