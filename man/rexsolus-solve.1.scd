rexsolus-solve(1)

# NAME

rexsolus-solve - find or count solutions

# SYNOPSIS

*rexsolus solve* _IN_... [*--json*] [*--goal* _GOAL_] [*--count*[=_LIMIT_]]
\[*--shard* _I_/_N_]

# DESCRIPTION

Prints one line for each puzzle: its id, and then a solution, *already solved*,
*unsolvable* (which is proved) or *unknown* (time ran out). Stored solutions are
never read. The exit status is 0 only if every puzzle was read and solved.

Puzzles are solved on every core, and printed in the input's order. A hard
puzzle that is left alone gets the idle cores. Verdicts and counts do not depend
on *--jobs*, but such a puzzle may then show another of its solutions.

Lines of FEN on standard input are answered as they arrive, so another program
can keep *solve --json-errors --from fen -* open and ask one puzzle at a time.
Each line but a blank one or a comment then gets one line back. Without *--from*,
nothing is answered until the input has shown itself to be FEN, and other formats
are read to their end first.

If standard error is a terminal, a run of more than a second shows a progress
bar. It gives the time left, except while a folder is still being read.

# OPTIONS

*--json*
	Print one JSON object a line. See below.

*--json-errors*
	As *--json*, but a puzzle that cannot be read gets an object too, in place of
	its error on standard error. The object has no *verdict*, and is that of
	*rexsolus check --format json*.

*--goal* _GOAL_
	What counts as a solution of a threat puzzle: *perfect* (the default) or
	*valid*. Capture puzzles have one goal.

*--count*[=_LIMIT_]
	Count the distinct solutions, and stop at _LIMIT_ if it is given.
	*--count=2* tells whether a solution is unique. *rexsolus-rules*(7) says
	when two solutions are the same.

*--shard* _I_/_N_
	Solve only every _N_th puzzle, starting from the _I_th.

The options for input, variants and search are in *rexsolus*(1).

# JSON

*id*, *variant*
	Both are strings.

*verdict*
	*solvable*, *unsolvable* or *unknown*. A count that time cut short is
	*unknown*, even if it had found solutions.

*moves*
	Moves such as "c4b3" that lead from the given position to the goal, for
	both kinds of puzzle. Empty unless the verdict is *solvable*.

*solutions*
	With *--count*: the count, at most _LIMIT_. If the verdict is *unknown* it
	is null, and *found* says how many were found in the time.

# EXAMPLES

Solve one board, and count its solutions:

```
$ rexsolus solve --fen 2Q1/1B2/4/P1N1 --count
```

Solve a shipped pack for a script:

```
$ rexsolus solve chedoku --json --count=2 --timeout 10
```

# SEE ALSO

*rexsolus*(1), *rexsolus-check*(1), *rexsolus-rules*(7)
