rexsolus-protocol(7)

# NAME

rexsolus-protocol - the commands of rexsolus-engine, under UCI and CECP

# DESCRIPTION

Commands and replies are lines of UTF-8. The first command picks the protocol:
*xboard* picks CECP, and anything else UCI. A line has room for 64 KiB of FEN,
with a command and moves; a longer one is refused.

# OPTIONS

Both protocols have these. An option that cannot be set changes nothing.

*UCI_Variant*
	The variant of positions that name none; *solitaire* at first. While no
	*Pack* is set, the shipped pack of this name is the pack. CECP has the
	command *variant* instead. *giveaway*, *antichess* and *suicide* mean *melee*.

*VariantPath*
	A file of variants, which *UCI_Variant* then lists. Set it before a *Pack*
	that needs it.

*Pack*
	A file or folder of puzzles in any text format or *.rxp*, or a shipped pack's
	name. Only an *.rxp* turns to any puzzle at once, however large it is. The
	variants that a pack defines last until the next pack. Puzzles that name no
	variant take the chosen one, whether it is chosen before the pack or after. A
	pack that cannot be read without one opens when one is chosen.

*Puzzle*
	The current puzzle's position in the pack, from 1.

*Goal*
	*perfect* or *valid*: what solves a threat puzzle.

*Threads*
	How many threads one hard puzzle may use; 1 at first.

*Hash*
	The most memory for the search's tables, in MiB, for all threads together;
	128 at first. None is taken until a search needs it.

*MultiPV*
	The most solutions to give, each with another first move; 1 at first.

Setting *UCI_Variant*, *VariantPath*, *Pack* or *Puzzle* sets up the pack's current
puzzle. An empty value, or *<empty>*, unsets a path.

# UCI

*uci*, *isready*, *ucinewgame*, *setoption*, *stop*, *ponderhit* and *quit* are
as usual. A move is written *b3c4*. Lines that start with *#* are passed over.

Unknown tokens are skipped. A bad command gets *info string error:* and a reason,
and the position stays as it was. A bad *go* also gets *bestmove (none)*. So does
every *go* but *go perft* after a refused *position*, until one is accepted or *Pack*
or *Puzzle* is set.

*position startpos* [*moves* ...]
	The pack's current puzzle.

*position fen* _FEN_ [*moves* ...]
	Any line of extended FEN (*rexsolus-formats*(5)), or a bare board. Its
	*Variant* overrides *UCI_Variant*. While neither that option nor *Pack* has
	been set, targets mean *chedoku*, and an 8x8 board of two colours *melee*.

*go* [*movetime* _MS_] [*wtime* _MS_] [*nodes* _N_] [*infinite*] [*searchmoves* ...]
	Prints *info* ... *pv* with a whole solution, and then *bestmove*. Otherwise
	it prints *info string* and *unsolvable*, *already solved* or *unknown: out
	of time* (or *memory*), and then *bestmove (none)*.

	With no limit it searches until it knows. Of the mover's clock it uses half at
	most.
	*ponder* is taken as *infinite*. The other limits of UCI are accepted and
	bound nothing, since a solution is found whole or not at all.

*go perft* _DEPTH_
	Counts the lines of that many moves: for each first move, and then in all as
	*Nodes searched:* _N_.

*define* _NAME_ _KEY_=_VALUE_; ...
	Adds a variant without a file, for as long as the engine runs. The keys are
	those of *rexsolus-rules*(7), with dots for nesting. With this and *position
	fen*, a program can hand over any puzzle: *define camels extends=solitaire;
	board=6x5; pieces.C.name=camel; pieces.C.moves=C;*

*d*
	Draws the board, and gives its FEN and status.

*bench*
	As in *rexsolus-engine*(1). It cannot be stopped.

## Chess GUIs

If a position is taken for *melee* because no variant is set, and each colour has
exactly one king, the two are parked: they are taken off the board.

A pawn that reaches the last rank stays a pawn, and a promotion letter after its
move is ignored. With parked kings or a giveaway name, the engine adds a *q* there.

GUIs hide *info string*, so for Melee, and after a refused position, *go* also gives
a score with an empty *pv*: *cp 0* if there is no way to win, *mate 0* if solved.

## Queries

Each gets one line. The examples answer for *2Q1/1B2/4/P1N1*. Lists are sorted as
text, and an empty one leaves the bare word.

*captures* [_SQUARE_]
	The legal captures, or those from one square: *captures b3c4 c1b3 c4b3 c4c1*

*legal* [_SQUARE_]
	The same for moves of either kind.

*threats*
	The net threat on every square, top rank first, with *\** for a wall:
	*threats 2,1,1,1/0,2,1,2/2,1,2,0/0,0,1,1*

*threats* _SQUARE_
	Who threatens it: *threats b3 net 2 white c1 c4 black*

*status*
	*status* and *playing*, *stuck*, *solved*, *valid* or *perfect*.

*hint*
	*hint first-move queen first-captured bishop last knight*, or for a threat
	puzzle *hint move a1h8*. The bare word if there is no move to give. After
	five seconds it gives up, and says so in an *info string* first.

*hints* [*movetime* _MS_ | *nodes* _N_]
	*hints* and a JSON object with all the help for a player, who has played the
	*moves* of *position*. With no limit it searches for five seconds at most.

	- *verdict*: *solvable*, *unsolvable* or *unknown*, for the puzzle.
	- *goal*: *valid* if the option *Goal* says so or no perfect solution exists,
	  and otherwise *perfect*.
	- *take_back*: how many moves to undo before a win is possible.
	- *steps*: hints that give ever more away, each with *text* and the *squares*
	  to look at. The last has the *move* too. If *take_back* is not 0, they say
	  instead why the position is lost, and what to take back. A puzzle that is
	  solved, unsolvable or unknown gets one step that says so and, if it is
	  unsolvable, why.
	- *solution*: the moves that win, once those moves are taken back.

*count* [_MOST_] [*movetime* _MS_ | *nodes* _N_]
	How many distinct solutions there are, up to _MOST_: *count 1*. If the limit,
	or else five seconds, runs out first: *count unknown*.

*state*
	*state* and a JSON object with all that a GUI draws: *files*, *ranks*,
	*status*, *standing* (such as "4 pieces left"), *to_move* where the colours
	take turns, and *squares*, row by row from the top left. Each has its name as
	*square*, its *net* threat, and those of these that apply:

	- *wall*, or its *target*.
	- *piece*, as a FEN letter, with its *captures_left* under a limit, the squares
	  of its legal *moves*, and those that it *threatens*.
	- *imperfect*, if the square keeps a valid position from being perfect.

*rules*
	*rules* and a JSON object for the position's variant: its name as *variant*,
	its rules as *text*, whether it has *targets*, and its *pieces*. Each has a
	*letter*, a *name*, its moves as *betza*, for a fairy piece its *captures* in
	words, and its picture in *white* and *black*, as SVG paths on a square of 100.

*fen*
	*fen* and the position's extended FEN, which *position fen* takes back.

## During a search

Replies keep the order of the commands, so a script can be piped in whole. A
command that comes during a search waits for its end, with these exceptions:

- *isready* is answered at once, unless another command is waiting before it.
- *stop* ends every search that was asked for before it.
- *quit* gives each such search 0.4 s. The end of input lets it finish.
- *go infinite* holds its *bestmove* until *stop*, *quit* or the end of input.
  Meanwhile queries and *position* are obeyed at once, and *go*, *hint*, *hints*,
  *bench* and *setoption* end it.

# CECP

The player is White and moves every piece. The engine passes with *move @@@@*, and
ends a solved puzzle with *1-0* and the moves and time. A stuck game does not end.
On a board of exactly ten ranks, XBoard counts them from 0.

*new*
	Restarts the puzzle, or after a win goes to the next unsolved one.

*variant* _NAME_
	Gets *setup* with the current puzzle. A change of variant opens its shipped
	pack, unless *Pack* has just been set. The name *this-pack* keeps whatever
	pack is open.

*lift* _SQUARE_
	Gets *highlight*, in which capitals mark where the piece may go.

*usermove* _MOVE_
	Gets a pass, *1-0* or *Illegal move*. A promotion letter is ignored.

*remove*, or *undo* twice
	Takes back a move.

*hint*
	Gets the next step of a hint, by *telluser*. *ping* is answered while the
	engine thinks, which is for three seconds at most.

*setboard* _FEN_
	Sets up a position of your own, in the current variant. A position of chess is
	read as under UCI. If the client has sent no *variant*, as Scid does not, kings are
	parked in a variant that an option chose too. A puzzle of one colour is then set up in
	White, whose king plays, or in Black, when neither king does. A smaller board lies
	in the corner at a1, and a king outside it is parked.

	A client other than XBoard needs no *Pack* for this, even in a variant of your own.
	If its position is refused, it gets no hint or analysis until it sets up another.

*force*
	The engine stops passing, until *go*, *playother* or *new*. *undo* then takes
	back a move that has had no pass. XBoard, which is known by *accepted highlight*
	or *Pictures*, lets only White move our pieces, so there a move is answered by
	*setboard*, and that ends force mode. A *force* straight after *result* is
	XBoard's habit, and is ignored.

*analyze*, *exit*
	In force mode, gives a line of thinking for each new position: *Solvable:* and
	the moves, *Valid but never perfect:* and the moves, *Unsolvable*, *Solved*,
	*Unknown* after a minute, or *Not a puzzle* and the reason. In XBoard the analysis
	outlasts force mode, until *new* or the button *Next* or *Previous*.

*option* _NAME_[=_VALUE_]
	The options above; the buttons *Previous*, *Restart*, *Take back*, *Hint*,
	*Solution*, *Next* and *Rules*; and *Pictures*, below.

XBoard and WinBoard get text in their system's encoding. Notes and other news come by *telluser*, faults by *tellusererror*, and the
status line, after *post*, as a line of thinking. Whenever more changes than the
player's move, the engine sends *setboard*. *setup* comes too if the size or the
letters change and, without *Pictures*, for each new puzzle. After the *ping*
that follows it passes twice, so that XBoard has a move to retract. Progress is
kept as in *rexsolus-play*(1).

*Pictures=1* says that XBoard has the pictures of *rexsolus-engine --pictures*.
The board then gains a rank of buttons, which *lift* presses, and targets, walls
and black pieces are sent as piece types of their own. Without it, targets are
dots (blue too low, green met, red too high), and a dark dot marks a black or
spent piece. A board that is narrow for its height is filled out on the right.

# SEE ALSO

*rexsolus-engine*(1), *rexsolus-play*(1), *rexsolus-rules*(7)
