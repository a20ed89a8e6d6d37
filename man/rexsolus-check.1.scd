rexsolus-check(1)

# NAME

rexsolus-check - prove puzzles sound, and report every fault

# SYNOPSIS

*rexsolus check* _IN_... [*--unique*] [*--strict*] [*--format* _REPORT_]
\[*--ignore* _RULE_,...] [*--shard* _I_/_N_] [*--fix*[=_RULE_,...]] [*--diff*]
\[*--baseline* _FILE_] [*--write-baseline* _FILE_] [*--statistics*]

*rexsolus check --rules*

# DESCRIPTION

Applies every rule to every puzzle, and reports all the findings in one run, in
the input's order. It changes no input unless *--fix* is given. An input that only defines variants is
validated too.

The exit status is 1 if there is an error, or with *--strict* a warning. It is 2
if some input could not be checked at all, and the report then says that it is
incomplete.

It uses every core, and shows progress as *rexsolus-solve*(1) does. Findings do
not depend on *--jobs*, though the solutions that a message shows for a hard
puzzle may.

# OPTIONS

*--unique*
	Turn the rule *not-unique* on.

*--strict*
	Fail on warnings too.

*--format* _REPORT_
	One of the reports below. The default is *text*.

*--ignore* _RULE_,...
	Turn these rules off. It may be repeated.

*--rules*
	List the rules, and check nothing.

*--per-file*
	Look for repeated ids and puzzles only within each file. Without it, puzzles
	are compared across all the inputs, and ids across those that have the same
	title or none.

*--suggest* _N_
	Name up to _N_ repairs for a faulty board, from 0 to 9. The default is 3.

*--fix*[=_RULE_,...]
	Make each repair that has no rival, then report what is left. Naming
	*not-unique* or *no-perfect* has those puzzles changed too. See FIXING.

*--diff*
	Print what *--fix* would change as a unified diff, in place of the report,
	and change nothing. The exit status is that of a check, or 1 if there is a
	change.

*--baseline* _FILE_
	Let the findings listed in _FILE_ pass. See BASELINES.

*--write-baseline* _FILE_
	List this run's errors and warnings in _FILE_, and exit with 0. Old entries
	stay if they are for files or rules that this run does not check. An
	incomplete check leaves _FILE_ as it was, and a file that is no baseline is
	never replaced.

*--statistics*
	Count the findings by rule, in place of listing them. With *json*, each line
	has *rule*, *severity* and *count*. The other reports stay whole, and the
	table goes to standard error.

*--shard* _I_/_N_
	Check only every _N_th puzzle, starting from the _I_th. Given the same
	inputs, the findings of shards 1 to _N_ add up to those of a whole run,
	repeats and syntax errors included. The exceptions are under
	*stale-ignore* and BASELINES.

The options for input, variants and search are in *rexsolus*(1), with
*--exclude* and the settings file.

# RULES

*syntax* (error)
	The text cannot be read as a puzzle, for whatever reason: a short row, an
	unknown variant, a damaged pack. Reading goes on with the next puzzle
	wherever the format allows.

*unsolvable* (error)
	It is proved that there is no solution; for a threat puzzle, no valid one.

*bad-solution* (error)
	The stored solution cannot be read, is illegal, or ends short of solved or
	valid.

*bad-hint* (error)
	The hints cannot be read, or no one winning line agrees with them all.

*not-unique* (error, only with *--unique*)
	There is a second solution; for a threat puzzle, a second perfect one. The
	message shows two.

*undecided* (error)
	Time ran out before some other rule was settled. Raise *--timeout*. A good
	stored solution spares the search for one, but not that for a second.

*duplicate-id* (error)
	An earlier puzzle has the same id, in a pack of the same title or of none. An
	id that is a file's name clashes only with another such in its folder.

*duplicate-puzzle* (warning)
	An earlier puzzle has the same rules and board, perhaps turned or reflected
	in a way that keeps its pieces' moves: a board with pawns may be mirrored
	but not flipped. Where the pieces of a threat puzzle start does not count.
	A puzzle with Black to move is compared with its colours swapped and its
	board turned half round.

	Ids and boards are compared as 64-bit hashes. Among a million puzzles, the
	chance of any false match is about 1 in 18 million.

*no-perfect* (warning)
	A threat puzzle has valid solutions, but no perfect one. If it has a valid
	one and time runs out in the search for a perfect one, this warning says so,
	and the puzzle is not *undecided*.

*already-solved* (warning)
	The start position is solved, valid or perfect. A threat puzzle with no
	targets is always valid, so there only perfect counts. Chedoku's own JSON
	gives no start, so the rule does not apply to it.

*inventory* (warning)
	The board needs more of some piece than the variant's box holds.

*bad-ignore* (warning)
	An *ignore* key names no rule that can be turned off.

*misspelt-key* (warning)
	A key is nearly one that is known, and so has no effect.

*left-out* (warning)
	Part of another program's file is not read.

*no-board* (warning)
	In typed text, a caption, a solution or a level has no board.

*two-colours* (warning)
	A board has pieces of both colours, but its variant has only one.

*blank-rows* (warning)
	A sheet's blank rows are read as ranks, and make a board higher than it is
	wide.

*encoding* (note)
	A file is not UTF-8, and is read as Windows-1252.

*damaged-pack* (warning)
	With *--salvage*, part of a pack is lost.

*stale-ignore* (note)
	An *ignore* key turns off a rule that would find nothing. A note never
	fails, even under *--strict*. Each such rule gets only a short search, and
	the key stands if that settles nothing. A whole pack's key is judged only
	without *--shard* and *--id*, and rules that the run has off are not judged.

*stale-baseline* (warning)
	An entry of the baseline matches no finding.

## Turning rules off

The key *ignore* takes a rule's name, names split by commas or spaces, or a
list. At the top of a pack it holds for that file, and in a puzzle for that
puzzle. Every rule but *syntax* can be turned off, though the readers' own
(*misspelt-key* to *damaged-pack* above) only for a whole file.

```
variant: solitaire
ignore: inventory
puzzles:
  - board: 2R1/1P2/N3/1B2
    ignore: [not-unique, duplicate-puzzle]
```

In extended FEN it is an opcode: *ignore "not-unique";*.

# REPAIRS

When a board has no solution (or no perfect one), or disagrees with its stored
solution or hints, *check* looks for one slip in copying that would explain it:

- a piece on the wrong square, or two in each other's places;
- a wrong, missing or extra piece;
- a board that is mirrored, flipped or turned;
- the wrong side to move, where the colours take turns;
- a target off by one, with the wrong sign, on a neighbouring square, missing
  or extra.

It names the edits after which everything agrees, likeliest first. Common slips
rank above rare ones, and boards that fit the box and have one solution above
others.

The work is bounded and its result is the same on every run, so on a large board
a repair may be missed. With no stored solution or hints, many edits may work
and the ranking is a weak guess. Such boards get suggestions only among a run's
first 1,000 puzzles; pick a later one with *--id*.

For *not-unique*, among a run's first 10,000 puzzles, it names the smallest edits
that leave one solution. A threat puzzle gets the fewest new targets, up to
twelve, or has a piece changed or removed that a solution can do without.
A capture puzzle gets one piece moved, changed, added or removed. Edits that keep
the stored solution and hints come first.

# FIXING

*--fix* mends *unsolvable*, *bad-solution* and *bad-hint* when exactly one slip
explains the fault. It tries every slip above, and also one wrong square or
character in the solution and one wrong hint, since a slip there can look like
one in the board. After the repair, the stored solution must be a perfect one and
the puzzle must pass the run's rules. If two repairs would do, it names both and
makes neither. A board with no solution or hints is never repaired.

*--fix=not-unique* also turns that rule on, and makes the first edit suggested
for it. This changes the puzzle. A stored solution and hints are changed to match
if they must be; a stored level is not. *--fix=no-perfect* has that warning
treated as a slip.

Only the characters concerned change, so comments and layout stay. The changed
text is read again, and the file is replaced, whole or not at all, only if
every puzzle in it comes out as intended. This works on text in any format where
the board is FEN, a diagram or a list such as *Pa1 Nc1*. For any other, such as a
binary pack or UTF-16, a warning gives the repair to make by hand.

Each repair is told, with its place: on standard output with the *text* report,
and else on standard error. Findings in the baseline are left alone; add
*--no-baseline* to mend them too.

# BASELINES

A baseline is sorted text, with a line for each known finding:

```
puzzles/old.fen not-unique 2023-01-04 5c0f3a9e41d7
```

The words are the file, from the baseline's own folder; the rule; the puzzle's id;
and a fingerprint. A repeat of a puzzle in another file names that file too.
Spaces, *#* and *%* in a word are written as in a web address, and *#* starts a
comment. The id is only for the reader; a puzzle without one is counted within its
file. The fingerprint is that of the board, or
of the id for *duplicate-id*, or of the line's text for what a reader finds. So an
entry holds when its puzzle is moved within its file or renumbered, but not when
the board changes.

Once a file is gone, its entries hold in any other, so renaming or splitting it
fails nothing. A *stale-baseline* note then asks for the baseline to be written
again; each shard that meets such an entry gives it.

An entry lets one finding pass, in each shard. One that matches none is reported
as *stale-baseline*, if its rule is on and its files were checked or are gone.
Entries for *undecided* are never stale. Nor are those for repeats between files
under *--per-file*, those of the readers under *--shard*, or any under *--id*.

# REPORTS

Reports go to standard output. Ids and titles are escaped as each format needs.

*text*
	Each finding with its source line and a caret, then a summary. It is in
	colour on a terminal, unless *NO_COLOR* is set.

*json*
	One object a line for each finding, with *file*, *line*, *column*, *id*,
	*severity*, *rule* and *message*. What is not known is null, as a line is
	in a binary pack. Repairs are listed under *suggestions*, each with its
	*edit*, the resulting *board*, any *targets* and, if the stored answers
	would no longer hold, the new *solution*.

*github*
	Annotations for GitHub Actions. GitHub shows ten errors and ten warnings a
	step, so a notice says how many more are in the log.

*junit*
	JUnit XML, with one test case a puzzle.

*sarif*
	SARIF 2.1.0, for code scanning and editors. Each shard is a category of its
	own. GitHub takes 25,000 results at most, so any more are counted and left
	out.

*tap*
	TAP version 13, with one test a puzzle, named by its file and id, and the
	findings as comments.

# EXAMPLES

Check a shipped pack as strictly as can be:

```
$ rexsolus check solitaire --unique --strict
```

Do a quarter of the work, for a CI server:

```
$ rexsolus check chedoku --shard 1/4 --format junit >report.xml
```

Check a folder of separate packs, in which any pieces may be used:

```
rexsolus check puzzles --per-file --ignore inventory
```

# SEE ALSO

*rexsolus*(1), *rexsolus-edit*(1), *rexsolus-solve*(1), *rexsolus-info*(1),
*rexsolus-rules*(7)
