rexsolus-show(1)

# NAME

rexsolus-show - draw puzzles on the terminal

# SYNOPSIS

*rexsolus show* _IN_... [*--threats*] [*--solution*] [*--colour* _WHEN_] [*--ascii*]

# DESCRIPTION

Draws each puzzle's board with its coordinates, under its id, title, variant,
level and any side to move, and above its note and source. Control characters in
those are spelt out, so a file cannot give orders to the terminal.

On a terminal the board is in colour, and in a UTF-8 locale the pieces are
figurines. In a pipe, or with *NO_COLOR* set, it is plain ASCII that says the
same. A legend under the board names the fairy pieces on it, and a line for
each says how it captures. *rexsolus-variants*(1) draws that.

[[ *Square*
:< *Meaning*
|  K, k
:  A white piece, a black piece
|  \*
:  A wall
|  2
:  A target
|  K:2
:  A piece that stands on a target
|  R^1
:  A piece with one capture left, where that is below the variant's limit
|  0<2, 2=2, 3>2
:  With *--threats*: the count, and then the target
|  +1, -2
:  With *--threats*: the net threat on a square that has no target

# OPTIONS

*--threats*
	Show each target beside its current count: green when they agree, and a
	deeper red the further apart they are. Also show the other net threats that
	are not zero, and the position's status. On a board with targets, the count
	under a piece is shown only where the variant makes it matter.

*--solution*
	Also show the stored hints and solution, and the board that the solution
	leads to. One that cannot be played is an error. To find a solution, use
	*rexsolus-solve*(1).

*--colour* _WHEN_
	*always*, *never* or *auto*, which is the default.

*--ascii*
	Draw the pieces as letters, also in colour.

The options for inputs and variants, and the exit statuses, are in *rexsolus*(1).

# EXAMPLES

Draw one board:

```
$ rexsolus show --fen 2Q1/1B2/4/P1N1
```

Compare a puzzle's counts with its targets, at the start and when solved:

```
$ rexsolus show chedoku --id 1 --threats --solution
```

Page through a pack in colour:

```
rexsolus show solitaire --colour always | less -R
```

# SEE ALSO

*rexsolus*(1), *rexsolus-print*(1), *rexsolus-variants*(1), *rexsolus-rules*(7)
