rexsolus-rules(7)

# NAME

rexsolus-rules - the rules of the puzzles, and how to define a variant

# THE BOARD

Squares are named as in chess, with *a1* at the bottom left. A wall, written *\**,
holds no piece and stops a line.

A piece *threatens* the squares that it could capture on. A line includes the
first piece that it meets, of either colour, and ends there. White pawns threaten
diagonally up and black ones diagonally down, from any rank. There is no check,
promotion, castling or en passant.

# CAPTURE PUZZLES

Every move is a capture. The puzzle is *solved* when one piece is left, and
*stuck* when more are left and no capture can be made. Unless the variant's
colours alternate, all pieces are of one colour.

*solitaire*
	4x4, as in ThinkFun's Solitaire Chess. The king may be captured: that it
	ends last on the printed cards is the designer's habit. The box holds a
	king, a queen and two of each other piece.

*solo*
	8x8, as in Solo Chess. Each piece captures at most twice, and a king is
	never captured.

*ranger*
	Any size, with no limit and no special king.

*melee*
	8x8, as in Chess Melee. You play both sides. They take turns, each captures
	only the other, and neither may pass. White starts, unless the puzzle has
	*to-move: black*. There is no special king.

	A puzzle can be won only if the side that starts has as many pieces as the
	other, and then one of its own is left; or one fewer, and then one of the
	other's is.

Two winning lines are *the same solution* when they use the same set of moves
and leave the same kind of piece. In *melee* the set of moves alone counts.

The three printed *hints* are the first piece to move, the first piece captured
and the last piece left. Where colours alternate, each one's colour follows from
the board; a stored hint may still give it, as in *last: black rook*.

# THREAT PUZZLES

Some squares carry a *target*, which may be negative or zero. Each white piece
that threatens a square counts +1, and each black one -1. A move puts any piece,
of either colour, on any free square, so two pieces trade places by way of a
third square. Pieces are never added or removed.

*valid*
	Every target equals the net threat on its square.

*perfect*
	Valid, and every other empty square has a net threat of zero.

*playing*
	Neither.

*chedoku* is 8x8. No piece may stand on a target, and occupied squares need not
net zero. That is how the published puzzles work; the other reading of each
point is a key below. Solutions are placements, in which like pieces are
interchangeable.

# DEFINING A VARIANT

Definitions stand under *variants* in a YAML pack, or in a file of their own that
*--variants* or the engine's *VariantPath* loads. They travel with their puzzles
through every conversion among YAML, FEN and packs.

```
variants:
  camel-hunt:
    extends: solitaire
    board: 6x5
    pieces:
      C: {name: camel, moves: C}
      P: {moves: F}
    capture-limit: 3
    survivor: K
    inventory: KQRRBBNNPPCC
```

A name has up to 40 letters, digits and hyphens. *solitaire*, *solo*, *ranger*
and *chedoku* cannot be redefined, and two different variants of one name in a
run are an error. Yours may take the name of any other variant that
*rexsolus variants* lists, *melee* included.

*extends*
	The parent, which gives every key that is left out.

*kind*
	With no parent, *capture* or *threat*. Such a variant starts with the six
	chess pieces, on a board of any size.

*board*
	Files x ranks, up to 12x10, or *any*.

*pieces*
	Letters to add or change. Each has a *name* and its *moves* in Betza
	notation; a changed piece keeps whichever is left out. *C: NN* is short for
	*C: {moves: NN}*, and *Q: none* takes a piece away.

*inventory*
	The letters of what the box holds, or *any*. With two colours lower case
	is black; where they alternate, a box with no black piece holds each piece in
	both colours. *generate* keeps to it, and *check* warns.

*note*
	A line about the variant.

*capture-limit*
	Capture kind: how often each piece may capture, from 1 to 99, or *none*.

*survivor*
	Capture kind: the piece that is never captured, or *none*. Where colours
	alternate that holds for both, so a puzzle can have only one.

*colours*
	Capture kind: *one*, or *alternate* for two that take turns, as in *melee*.
	It combines with every other key.

*count-last-piece*
	Capture kind: if *false*, two lines with the same set of moves are one
	solution even if they leave different pieces. The default is *true*.

*stand-on-targets*
	Threat kind: if *true*, a piece may stand on a target.

*count-occupied*
	Threat kind: if *true*, occupied squares without a target must net zero
	too.

# BETZA NOTATION

A piece is a run of parts, each with modifiers, an atom and a range: *BN* is a
bishop that is also a knight. Black's directions are White's turned half round.

## Atoms

[[ *W* (1,0)
:[ *F* (1,1)
:[ *D* (2,0)
:[ *N* (2,1)
:[ *A* (2,2)
|  *H* (3,0)
:  *C* or *L* (3,1)
:  *Z* or *J* (3,2)
:  *G* (3,3)
:  *K* is *WF*

These leap, over pieces and walls alike. A doubled letter rides, repeating its
leap in a line: *NN* is the nightrider. *R*, *B* and *Q* are *WW*, *FF* and
both. A digit limits the leaps, as in *R2*.

## Directions

*f*, *b*, *l* and *r* are forward, backward, left and right; *v* is forward or
backward, and *s* is sideways.

- On *W*, *D*, *H* and *R* letters add up: *fsW* steps forward or sideways.
- On *F*, *A*, *G* and *B* a pair picks one diagonal, as in *frF*.
- On *N*, *C* and *Z* one letter, alone or doubled, picks the two leaps that go
  furthest that way. In a pair the second letter is the longer side of the leap:
  *fsN* is the two wide leaps forward, and *rfN* one narrow leap. *fhN* is the
  forward half. *hrN* and *hlN* are the four leaps that veer right or left.

## Other modifiers

*p*
	Hops exactly one piece and captures beyond it, as the cannon (*pR*) does. Any
	atom that hops also rides. A range counts from the hopper's own square, and
	*pR1* means *gR*. A wall cannot be hopped.

*g*
	Lands just behind the first piece, as the grasshopper (*gQ*) does.

*n*
	Cannot jump. The leap goes straight and then diagonally, and a piece or wall
	on its way blocks it: *nN* is the xiangqi horse.

*m*, *c*
	Moves only, or captures only. Only captures matter here, so a part marked
	*m* has no effect; such a part may also be marked *i*, for a first move.

*e*
	En passant. The letter is read and has no effect.

Any other letter is an error. Fairy-Stockfish's _variants.ini_ is not read, but
the notation of its pieces can be copied from it.

# SEE ALSO

*rexsolus*(1), *rexsolus-variants*(1), *rexsolus-formats*(5)
