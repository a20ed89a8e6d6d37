rexsolus-explain(1)

# NAME

rexsolus-explain - reason puzzles out, step by step

# SYNOPSIS

*rexsolus explain* [_OPTION_]... _IN_...

# DESCRIPTION

Solves each puzzle as a player could. A step names its technique, gives its reason
in one or two sentences, and draws the board with the squares to look at in
brackets. Only the steps that the answer rests on are shown. The techniques work
from the board and from earlier steps, in any variant, and never from a solution.
Some rest on a small search of their own, and give what it found for you to check:
the route of a sweep, the captures that prepare it, the squares of a region, and
the most that a piece can give.

Where none applies, the step is a *trial*: it says so, and takes one move or piece
from the solver. The steps after it hold for the solutions that agree with it.

The heading says whether the puzzle has one solution, several or none; it says
only *solvable* if counting would take long. The same captures in another order are
one solution. A puzzle with none is explained as far as reasons go.
A threat puzzle with no perfect solution is explained for a valid one, in which
blank squares do not matter.

Hints in play give the same reasons (*rexsolus-play*(1)), and *print --worked*
puts them on paper. The packs *tutorial-capture* and *tutorial-threat* teach the
techniques one at a time.

# CAPTURE PUZZLES

A piece only ever moves to a square that holds a piece now, and a square that has
been left stays empty. So "never" and "ever" can be checked on the board: follow a
piece from one occupied square to the next, as if nothing stood in its way, for as
many captures as it has left. A capture is written *c4xb3*. From easy to hard:

*only-capture*
	There is one capture, or all others have been ruled out.

*sweep*
	One piece can take all the others, one after another.

*must-move*
	Nothing can reach a piece, so it has to capture. It has one target, which no
	other piece can get to, so it may as well go now.

*stranded*
	A capture loses if it leaves a piece that can neither capture nor be reached,
	or leaves no capture at all.

*split*
	A capture loses if it cuts the pieces into two groups for good.

*dead-ends*
	A capture loses if it leaves two squares, or groups of squares, that no capture
	can lead out of. A piece would remain in each.

*survivors*
	A piece that nothing can capture must be the last. So a capture loses if it
	leaves two such pieces, or one that cannot get to a dead end, or one of the
	colour that does not move last.

*work-back*
	A piece that can never capture must be taken where it stands. If only one piece
	can take it, that one must not be taken first. Likewise the one target of a
	piece that nothing can reach must stay. One or two such facts then show the flaw
	of *stranded*, *split*, *dead-ends* or *survivors*.

*set-up*
	One capture prepares a sweep.

*look-ahead*
	There are few ways to go on after a capture, and each ends in a flaw, or in a
	board that another capture leads to as well. The step spells out six at most. It
	leaves out those that only put the other capture off. With four pieces or fewer,
	it may give a win to the end instead.

*pile-up*
	Two to four captures on one square prepare a sweep. It also stands in for a
	look-ahead of more than six lines in all.

A capture that is said to lose is the start of no solution. The capture that is
played wins if any does, though others may win too.

# THREAT PUZZLES

The first diagram is the puzzle as given. Its pieces are then put down one at a
time, on an empty board. A *blank* square has no
number and no piece, and so must net zero. A threat is *unwanted* if it takes a
square further from its number or from zero. Another piece can *block* it by
standing in its way, *cover* a blank square by standing on it, or *cancel* it by a
threat of the other colour. Giving a hopper its screen, or spoiling that, counts as
a block. A *fault* is a threat too few or too many on a number, or a blank square
that does not net zero. From easy to hard:

*last-piece*
	One piece is left, and one square lets it finish the puzzle.

*only-square*
	Every other square has been ruled out for a piece.

*only-source*
	One square needs something that only one kind of piece can still give it.

*short-lines*
	A line that crosses a blank square threatens it. So unless the other colour can
	cancel that, the line ends there or sooner. Later steps that rest on this say
	"with short lines", also for the pieces that are down.

*too-many*
	A piece cannot stand where it gives more unwanted threats than the others could
	block, cover or cancel. The step names those threats for up to four squares, or
	else for one. The diagram marks the squares that are left with *?*.

*count*
	The numbers want so many threats, and the other pieces can give so many at
	most, so this piece must give the rest.

*region*
	The same count, for up to ten chosen squares.

*what-if*
	With a piece on this square, a count fails at once, or the last piece fits
	nowhere. It is used only among six cases or fewer.

Every square that is ruled out or settled is so in all solutions. A piece that
would take more than ten steps is a trial instead.

# OPTIONS

*--json*
	Print one object a line, with *id*, *variant*, *verdict* and *goal* as in
	*rexsolus-solve*(1); *unique*, if the solutions were counted; the hardest
	*technique*; and *steps*. A step has *technique*, *text* and *squares*. One that
	settles something also has *move* (*c4b3*) or *place* (*Qe4*, or *qe4* for
	Black). One that narrows a piece's squares lists those left as *candidates*.

*--no-diagrams*
	Print the steps' words alone.

The options for input, variants and search are in *rexsolus*(1).

# EXIT STATUS

1 if a puzzle has no solution or ran out of time; else as in *rexsolus*(1).

# EXAMPLES

```
$ rexsolus explain --fen 2Q1/1B2/4/P1N1
$ rexsolus explain chedoku --id 60 --no-diagrams
$ rexsolus explain tutorial-threat --json
```

# SEE ALSO

*rexsolus*(1), *rexsolus-grade*(1), *rexsolus-play*(1), *rexsolus-rules*(7)
