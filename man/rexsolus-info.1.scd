rexsolus-info(1)

# NAME

rexsolus-info - summarise a pack, and check that it is whole and up to date

# SYNOPSIS

*rexsolus info* _IN_... [*--json*] [*--source* _IN_]... [*--salvage*]

# DESCRIPTION

Reads all of each input, in any format, and prints its format and version, its
integrity, its counts of puzzles by variant and by level, and its header. An
input is sound if every checksum is right and every puzzle can be read. Nothing
is solved; *rexsolus-check*(1) does that.

The first 100 variants and the first 100 levels are listed, in the order met,
and any others are counted together.

The exit status is 1 if an input is faulty or differs from its source.

# OPTIONS

*--json*
	Print one object for each input, with *input*, *format*, *version* (of a
	pack), *sound*, *matches-source* (with *--source*), *puzzles*, *variants*,
	*levels* and *header*. *other-variants* and *other-levels* count the puzzles
	past the first 100 names.

*--source* _IN_
	Fail unless the input has the content of _IN_, and name a difference. This
	lets CI catch a committed pack that was not made again after its source
	changed. Repeat the option for a pack made from several inputs, in the same
	order, and give the same *--variant* and *--variants*.

	The puzzles and their order, the header and the variants' definitions are
	compared. Format, compression, comments, layout and the order of a puzzle's
	or the header's keys are not.

*--salvage*
	Count what can be saved from a damaged pack, and list what is lost.

# EXAMPLES

```
$ rexsolus convert solo -o solo.yaml
$ rexsolus convert solo.yaml -o solo.rxp
$ rexsolus info solo.rxp
$ rexsolus info solo.rxp --source solo.yaml --json
```

# SEE ALSO

*rexsolus*(1), *rexsolus-convert*(1), *rexsolus-check*(1), *rexsolus-pack*(5)
