rexsolus(1)

# NAME

rexsolus - play, convert, check, make and print one-player chess puzzles

# SYNOPSIS

*rexsolus* _COMMAND_ [_OPTION_]... [_IN_]...

# DESCRIPTION

Rexsolus handles two kinds of puzzle. In a *capture* puzzle every move captures,
until one piece is left. In a *threat* puzzle the pieces are placed so that each
numbered square has that many threats. *rexsolus-rules*(7) gives the rules, and
tells how to define a variant of either.

_IN_ is a file, a folder to search for puzzle files, *-* for standard input, or
the name of a shipped pack. Its format is told from its content. Results go to
standard output, in the order of the input; other messages go to standard error.

# COMMANDS

Each has a page of its own, such as *rexsolus-check*(1), and a *--help*.

*play*
	Play in XBoard, WinBoard, a browser or the terminal.

*packs*
	List the shipped packs, with your progress.

*variants*
	List the variants, or explain one.

*show*
	Draw puzzles in the terminal.

*solve*
	Find or count solutions.

*explain*
	Reason puzzles out, step by step.

*convert*
	Write puzzles in another format.

*edit*
	Merge, pick, fill in, sort and renumber puzzles.

*scan*
	Read puzzles from pictures and PDFs.

*check*
	Prove that puzzles are sound.

*info*
	Summarise a pack, and compare it with its source.

*generate*
	Make new puzzles.

*grade*
	Say how hard puzzles are for a person.

*print*
	Make a booklet, cards or diagrams, as PDF, SVG or PNG.

*completions*
	Print a completion script for a shell.

# OPTIONS

Commands share these, where they apply. Options may stand anywhere after the
command, and *--* ends them. *--no-*_OPTION_ switches any option off again.

## Input

*--fen* _STRING_
	One puzzle, given in place as a line of extended FEN. May be repeated.

*--id* _ID_
	Take only the puzzle with this id.

*--exclude* _GLOB_
	Leave out the files and folders that match, even those named as _IN_. May
	be repeated. A pattern with a slash starts from the working folder; one
	without matches a name at any depth. *\**, *?* and *[a-z]* match within a
	name, and *\*\** matches any number of folders.

*--from* _FORMAT_
	Read this format, whatever the content looks like.

*--letters* _LANGUAGE_
	The language of the piece letters, such as *fr* or *de*, or your own
	six for K Q R B N P, such as *KQTFCP*. It is never
	guessed, since *R* is a rook in English and a king in French.

*--encoding* _NAME_
	The encoding of the input files, by any name that *iconv -l* lists, such as
	*CP1251* or *SHIFT_JIS*. A line that is not in it is an error. It holds for a
	file of *--variants* too, unless that is UTF-8 or UTF-16. Without this
	option, see *rexsolus-formats*(5). On Windows the names are those of its
	code pages (*CP*_n_, *ISO-8859-*_n_) and of the common East Asian and
	KOI8 encodings.

*--salvage*
	Take what can be saved from a damaged pack, and list what is lost.

## Variants

*--variant* _NAME_
	The variant, for puzzles whose input names none. Without it, targets mean
	*chedoku* and a 4x4 board means *solitaire*.

*--variants* _FILE_
	Load definitions of variants. May be repeated.

*--find-variants* _FOLDER_
	Also know the variants that the YAML files under _FOLDER_ define, so that a
	pack can be read without naming the file that has its variants. An input's
	own definition wins over these, and faulty ones are passed over.

## Output

*-o*, *--output* _FILE_
	Write to _FILE_, whole or not at all: a run that fails leaves the old file
	as it was. The default is standard output. If the old file has comments, a
	warning says that they are lost.

*--to* _FORMAT_
	The format to write. The default goes by the ending of _FILE_, and is
	*yaml* for standard output.

*--kings*
	With *--to chess-pgn*, write plain chess with two kings parked out of the way.
	See *rexsolus-convert*(1).

## Search

*-j*, *--jobs* _N_
	The most cores to use; all by default. Only searches use more than one.
	Verdicts, counts and their order never depend on it.

*--timeout* _SECONDS_
	The time for each puzzle; 60 by default, and 0 for no limit.

## Help

*-h*, *--help*
	Explain the command.

*--version*
	Print the version, and which optional features were built.

# SETTINGS

_.rexsolus.yaml_ (or _.rexsolus.yml_), in the working folder or the nearest one
above that has it, holds long options by command:

```
check:
  unique: true
  exclude: [puzzles/drafts]
  baseline: known.txt
print: {paper: letter}
```

A flag takes *true* or *false*, and an option that may be repeated takes a list.
Paths and patterns start from the file's folder. An option on the command line
takes the place of the same option in the file, a whole list too, and
*--no-*_OPTION_ drops it. A mistake gets its line and exit status 2. A wrong name
stops every command, and a wrong value the command that it is for.

*--config* _FILE_
	Take the settings from _FILE_ instead. *--no-config* takes none.

# DIAGNOSTICS

A message gives the place, counted from 1, then the fault, the remedy and the
rule:

```
cards.yaml:14:7: error: what is wrong; what to do [rule-name]
```

# EXIT STATUS

*0*
	All is well.

*1*
	The input has faults, a puzzle was not solved, or a request for puzzles
	cannot be met.

*2*
	The command could not run: wrong usage, a missing file, a failed write, no
	memory.

# ENVIRONMENT

*NO_COLOR*
	If set and not empty, nothing is coloured. Nor is it in a pipe.

*TMPDIR*
	Where a pipe's input, and large outputs, are kept while they are needed.

*XDG_STATE_HOME*
	Where progress is kept, under _rexsolus/_. The default is _~/.local/state_.

# LIMITS

Boards have at most 12 files, 10 ranks and 64 pieces. Targets run from -99 to 99.
A variant has up to 64 ancestors. There is no limit on the number of puzzles.
*rexsolus-formats*(5) gives the limits on files, and *rexsolus-scan*(1) those on
pictures.

# EXAMPLES

Look at a shipped puzzle, and solve one of your own:

```
$ rexsolus show solitaire --id 1
$ rexsolus solve --fen 2Q1/1B2/4/P1N1
```

Make a pack, prove it sound, and print it:

```
$ rexsolus generate --variant chedoku --level 1-6 --count 12 -o mine.rxp
$ rexsolus check mine.rxp --unique --strict
$ rexsolus print mine.rxp -o mine.pdf
```

# SEE ALSO

*rexsolus-engine*(1), *rexsolus-formats*(5), *rexsolus-pack*(5),
*rexsolus-typed*(5), *rexsolus-protocol*(7), *rexsolus-rules*(7)
