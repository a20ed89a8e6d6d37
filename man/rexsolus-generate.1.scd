rexsolus-generate(1)

# NAME

rexsolus-generate - make new puzzles, each with exactly one solution

# SYNOPSIS

*rexsolus generate* *--variant* _NAME_ [_OPTION_]...

# DESCRIPTION

Makes puzzles in any variant, your own included. Each has exactly one solution
(for a threat puzzle, one perfect solution), fits the variant's inventory, is not
solved at the start, and differs from the others however it is turned or
mirrored. Each carries its level and solution, and a capture puzzle its hints.

In a capture puzzle of one colour a king, where there is one, ends last. In a
threat puzzle the pieces start lined up from a1, and none starts where it belongs.

Where colours alternate, White starts. So that chess programs can open the
puzzles, there are no kings unless the variant's *inventory* or *survivor* asks
for them, and on 8x8 no pawn ever stands on the first or the last rank.

The pack records the command that made it, under *source*. That command gives the
same puzzles on every platform and for any *--jobs*. A later release may make
others from the same seed. For a variant of your own, add *--variants* with the
file that defines it, or with the pack itself.

If the request cannot be met, nothing is written. The message says how many
different puzzles were found, or which levels or how many pieces a short search
reached. The search is random, so it may miss the last few that exist. It gives up:

- after 4,000 fruitless attempts in a row;
- after *--timeout* seconds without a new puzzle;
- past 10,000 puzzles, if seven in eight are repeats and it has less than half of
  what was asked.

With *--pieces* and no *--timeout*, it waits only 10 seconds for the first puzzle.
If it finds none, it starts again with *--fast*, and says so if that succeeds.

# OPTIONS

*--level* _LEVEL_
	A number from 1 to 20, or *beginner*, *intermediate*, *advanced* or
	*expert*, which span five numbers each; see *rexsolus-grade*(1). A range,
	such as *1-10* or *beginner-expert*, spreads the puzzles evenly over its
	levels, easiest first. The default is any level.

*--count* _N_
	How many puzzles; 10 by default.

*--seed* _N_
	Which puzzles. The default is a new seed each time.

*--pieces* _N_
	How many pieces. The default suits the level.

*--black* _N_
	How many of them are black, in a threat puzzle. The default suits the level.
	Where colours alternate it must be half of them, rounded up.

*--walls* _N_
	How many walls to scatter; none by default.

*--board* _SIZE_
	Files x ranks, where the variant takes any size; 6x6 by default.

*--fast*
	A faster way to puzzles of many pieces, which makes others from a seed.
	In a capture puzzle each piece is added where it allows the fewest captures,
	so most are weak ones, such as pawns, knights and bishops. In a threat puzzle
	each goes on a random square, not the best of several, so there are more targets.

*--no-trial*
	Keep only the puzzles that *rexsolus-explain*(1) solves with no trial. They grow
	rare as the level rises.

*--title* _TEXT_
	The pack's title.

The options for variants, output and search are in *rexsolus*(1).

# EXAMPLES

```
$ rexsolus generate --variant solitaire --level expert --count 12 -o hard.yaml
$ rexsolus generate --variant chedoku --pieces 5 --black 2 --seed 7 --to fen
$ rexsolus generate --variant solo --level beginner --no-trial --count 3
$ rexsolus generate --variant ranger --board 7x5 --walls 4 --level 1-8 --count 8
$ rexsolus generate --variant ranger --board 8x8 --pieces 24 --fast
```

# SEE ALSO

*rexsolus*(1), *rexsolus-grade*(1), *rexsolus-print*(1), *rexsolus-rules*(7)
