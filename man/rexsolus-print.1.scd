rexsolus-print(1)

# NAME

rexsolus-print - make a booklet, cards or diagrams, as PDF, SVG or PNG

# SYNOPSIS

*rexsolus print* _IN_... *-o* _OUT_.pdf|_OUT_.svg|_OUT_.png [_OPTION_]...

# DESCRIPTION

Prints puzzles of any variants as one booklet, in these sections.

*title*
	The pack's title, author, licence and note.

*rules*
	The rules of each variant, and a diagram of the captures of each piece in
	use. They begin on the title page.

*puzzles*
	Each start position with its number, title, level, note and source. Words
	that do not fit under a board follow in full, on pages of notes.

*hints*
	Up to three rounds, made from the printed solution; stored hints are not
	used. Each round is sorted by the last digit of the puzzle's number, even
	digits first, so that no hint stands next to the following puzzle's. (Three
	puzzles or fewer cannot be kept apart.)

*solutions*
	The captures in order, or the solved board for a threat puzzle.

*worked*
	Only with *--worked*, or where *--only* names it: the steps of
	*rexsolus-explain*(1), beside a small diagram for each move or piece. Of several
	solutions they may lead to another than the printed one.

Where the ids count on one by one, they are the puzzles' numbers. Otherwise the
puzzles are numbered from 1, and an id that is no number stands in for a missing
title.

A stored solution is played before it is printed. Where it is missing, or wrong
(a warning), the puzzle is solved. A puzzle that cannot be read or solved is an
error, and then nothing is written. Without hints, solutions and worked solutions,
nothing is solved.

On a board, a solid dark square is a wall and a plain number is a target. A
boxed number is the target under a piece. A ringed one gives the captures that a
piece has left, and a piece with none is black. *rexsolus-scan*(1) reads the
puzzles back. For that, a PDF names the place of each, with its id, variant, level
and title.

An SVG holds all the pages, one below the other, with its text as outlines. Some
viewers refuse a picture of more than about 25 pages; *--page* writes one.

Text in any script is set in the system's serif and sans-serif fonts, or in any
other that has the characters. A character that no font has gets a warning. With
the same fonts and libraries, the same input gives the same bytes.

# DIAGRAMS

A PNG is for slides and posts. It has the start positions with their
coordinates, on white, and no page, rules or answers. Nothing is solved.

One puzzle gives one diagram. Above it stand its title, if it has one, and the
side to move, where the colours take turns. Several puzzles stand in rows in one
picture, of up to 100 megapixels, each with its id and level too.

With *{id}* in the name, each puzzle gets a file of its own, with its id in that
place. Characters that a file's name cannot have become *\_*. If two names would
be the same, nothing is written.

*--paper*, *--per-page*, *--cards*, *--only*, *--without*, *--worked* and
*--page* do not apply.

# OPTIONS

*-o*, *--output* _OUT_
	The file to write. Its ending tells the format.

*--to* _FORMAT_
	*pdf*, *svg* or *png*, whatever the name. With no *-o*, write to standard output.

*--paper* _SIZE_
	*a4*, the default, or *letter*.

*--per-page* _N_
	1, 2, 4, 6, 9 or 12 puzzles a page. By default each page takes 12, 6 or 4,
	to suit its boards and notes.

*--cards*
	Print the puzzles as cards with cutting marks: nine a page, of 63 by 88 mm
	like playing cards, or four larger ones where the boards need it.

*--worked*
	Add the section *worked*.

*--title* _TEXT_
	The title, in place of the pack's. In a PNG, that of the picture.

*--only* _LIST_
	Print only these sections, named with commas between.

*--without* _LIST_
	Leave these sections out.

*--page* _N_
	Write this page alone.

*--size* _PIXELS_
	The width of each diagram in a PNG, from 100 to 4000. The default is 800.

*--monochrome*
	Use black, white and grey only.

The options for inputs, variants and the search, and the exit statuses, are in
*rexsolus*(1).

# EXAMPLES

A booklet:

```
$ rexsolus print solitaire -o booklet.pdf
```

A deck of cards, and its answers apart:

```
$ rexsolus print solitaire --cards --only puzzles --paper letter -o cards.pdf
$ rexsolus print solitaire --only hints,solutions --paper letter -o answers.pdf
```

A diagram for a slide, and a small one of every puzzle:

```
$ rexsolus print chedoku --id 1 -o puzzle.png
$ rexsolus print tutorial-capture --size 300 -o 'lesson-{id}.png'
```

One large puzzle on a page:

```
$ rexsolus print chedoku --id 1 --only puzzles --per-page 1 -o puzzle.svg
```

# SEE ALSO

*rexsolus*(1), *rexsolus-generate*(1), *rexsolus-scan*(1), *rexsolus-show*(1)
