rexsolus-variants(1)

# NAME

rexsolus-variants - list the variants, or explain one

# SYNOPSIS

*rexsolus variants* [_NAME_] [*--variants* _FILE_]...

# DESCRIPTION

With no _NAME_, lists every variant with its kind, its board and its fairy
pieces.

With a _NAME_, gives the value of each of the variant's keys after inheritance,
its rules in words, and a diagram of each piece's captures, fairy pieces first.
Diagrams and words are made from the rules as they are played, so they show
whether a Betza string means what you intended.

[[ *Mark*
:< *Meaning*
|  x
:  The piece captures here.
|  o
:  Another piece: a screen for a hopper, or an obstacle for a lame leaper.
|  @
:  Another piece, which it captures.
|  \-
:  Out of reach, since a piece is in the way.

A diagram shows White's piece, and at most four squares each way.

# OPTIONS

The command has none of its own. *--variants* _FILE_ adds the variants of a
file; see *rexsolus*(1), which also gives the exit statuses.

# EXAMPLES

```
$ rexsolus variants
$ rexsolus variants cannonade
```

Try a piece of your own:

```
$ echo 'variants: {mine: {extends: ranger, pieces: {H: {name: horse, moves: nN}}}}' > mine.yaml
$ rexsolus variants mine --variants mine.yaml
```

# SEE ALSO

*rexsolus*(1), *rexsolus-show*(1), *rexsolus-rules*(7)
