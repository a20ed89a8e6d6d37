rexsolus-grade(1)

# NAME

rexsolus-grade - say how hard puzzles are for a person

# SYNOPSIS

*rexsolus grade* [_OPTION_]... _IN_...

# DESCRIPTION

Gives each puzzle a score. Its whole part, held between 1 and 20, is the level.
Levels 1 to 5 are *beginner*, 6 to 10 *intermediate*, 11 to 15 *advanced* and
16 to 20 *expert*. A level stored with the puzzle is not read.

It also names the hardest *technique* in the puzzle's explanation, which is *trial*
where reasoning alone does not solve it; see *rexsolus-explain*(1). That plays no
part in the score.

## Capture puzzles

The model is a player who picks captures at random, and backs up when a line runs
out. The score rises with the number of pieces, and with each doubling of the
moves that this player expects to try. A puzzle with more than 32,768 positions is
at the top level, and has only its *pieces* reported.

*choices*
	The captures on offer at each turn of a winning line, on average.

*lateness*
	How many more moves can be played after a wrong one, on average.

## Threat puzzles

The model is a player who puts down one piece at a time, where it explains the
numbers best. The score rises with the number of pieces, and with each doubling of
the placements that look as good as the right one. Of several solutions one is
graded, a perfect one if there is any.

*evident*
	How many placements follow from the numbers alone.

*decoys*
	How many wrong placements look at least as good, over all the steps.

# OPTIONS

*--json*
	Print one object a line, with *id*, *variant* and *verdict*. A solvable
	puzzle also has *level*, *name*, *score*, *pieces*, the measures above and,
	unless it takes no step, *technique*.

The options for input, variants and search are in *rexsolus*(1).

# EXIT STATUS

1 if a puzzle has no solution or ran out of time; else as in *rexsolus*(1).

# EXAMPLES

```
$ rexsolus grade --fen 2Q1/1B2/4/P1N1
$ rexsolus grade chedoku --id 200 --json
```

# SEE ALSO

*rexsolus*(1), *rexsolus-explain*(1), *rexsolus-generate*(1)
