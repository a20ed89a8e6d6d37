rexsolus-packs(1)

# NAME

rexsolus-packs - list the shipped packs, with your progress

# SYNOPSIS

*rexsolus packs* [*--json*]

# DESCRIPTION

Lists the packs that are built into the programs, with how many puzzles each has
and how many you have solved. A pack's name serves wherever a file would, unless
a file has that name. All are our own, and in the public domain (CC0).

# OPTIONS

*--json*
	Print one object a line, with *name*, *puzzles*, *solved* and *title*.

# EXAMPLES

```
$ rexsolus packs
$ rexsolus convert solo -o solo.yaml
```

# SEE ALSO

*rexsolus*(1), *rexsolus-play*(1)
