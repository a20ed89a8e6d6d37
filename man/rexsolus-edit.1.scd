rexsolus-edit(1)

# NAME

rexsolus-edit - merge, pick, fill in, sort and renumber puzzles

# SYNOPSIS

*rexsolus edit* _IN_... [*-o* _OUT_] [*--to* _FORMAT_] [*--ids* _LIST_]
\[*--level* _LEVEL_] [*--drop-duplicates*] [*--fill* _PART_,...]
\[*--sort* _KEY_,...] [*--renumber*[=_FIRST_]] [*--set* _KEY_=_VALUE_]

# DESCRIPTION

Joins the inputs into one pack, as *rexsolus-convert*(1) does, and changes it.
The changes are made in the order of the options below, whatever their order on
the command line. Of the packs' own keys the first value is kept, with a warning if
a later *author*, *license* or *ignore* differs.

_OUT_ may be one of the inputs. Comments and layout are not kept, and a warning
says so if _OUT_ has comments; *rexsolus check --fix* keeps them.

Nothing is written, and the exit status is 1, if an input has a fault, if any
item of a selection matches no puzzle, or if a puzzle cannot be filled in.

# OPTIONS

Those that take a list may be repeated.

*--ids* _LIST_
	Keep the puzzles with these ids, in the input's order. An item is an id or a
	range: *3,10-12*, *200-* for all from 200 on, or *a1-a9*.

*--level* _LEVEL_
	Keep the puzzles whose stored level is one of these, or lies within one:
	*expert*, *7*, *1-10*, or any word that a pack uses. *expert* takes a puzzle
	of level 17, but *17* does not take one that is only marked *expert*.

*--drop-duplicates*
	Of puzzles that are the same, perhaps turned or mirrored, keep the first.
	These are the ones that *check* reports as *duplicate-puzzle*. The first ten
	that are dropped are named, and all are counted.

*--fill* _PART_,...
	Add *solution*, *hints* or *level* to the puzzles that lack them. Nothing
	stored is replaced. The level is a name; *level-number* gives the number from
	1 to 20 instead. New hints or a new solution agree with what is stored, if
	that is sound. Threat puzzles get no hints. A threat puzzle with no perfect
	solution gets a valid one, and cannot be graded.

*--sort* _KEY_,...
	Sort by *level*, *id*, *variant*, the number of *pieces* or of *targets*,
	or any key of the puzzles, such as *title*. *-*_KEY_ sorts downwards. Case
	does not count, and 9 comes before 10. Puzzles that tie keep their order,
	and those without the key come last.

*--renumber*[=_FIRST_]
	Give the puzzles the ids 1, 2, 3 and so on, or start from _FIRST_. Without
	it, ids that clash get a warning.

*--set* _KEY_=_VALUE_
	Set a key of the pack, such as *title*, *author* or *license*. An empty
	_VALUE_ removes the key.

The options for input, output, variants and search are in *rexsolus*(1).

# MEMORY

Dropping duplicates and sorting each take some tens of bytes a puzzle, and
sorting also a temporary file. Nothing else grows with the input.

# EXAMPLES

Take a few puzzles out of a pack:

```
$ rexsolus edit solitaire --ids 3,10-12 --set title=Favourites -o few.yaml
```

Merge two packs into a graded one:

```
$ rexsolus edit few.yaml solitaire --drop-duplicates \\
	--fill solution,hints,level --sort level --renumber -o all.yaml
```

# SEE ALSO

*rexsolus*(1), *rexsolus-convert*(1), *rexsolus-check*(1), *rexsolus-grade*(1)
