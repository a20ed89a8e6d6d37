rexsolus-scan(1)

# NAME

rexsolus-scan - read chess puzzles from photos, scans and PDFs

# SYNOPSIS

*rexsolus scan* [_options_] _IMAGE_|_PDF_...

# DESCRIPTION

Finds every board in each picture or page, reads its pieces, targets and walls, and
writes the puzzles as *rexsolus-convert*(1) does. It needs no network.

An _IMAGE_ is a PNG, JPEG, WebP, HEIC, TIFF, GIF or BMP file of up to 100
megapixels, or *-* for standard input. It may be a cropped card, a skewed scan, a
photo taken at a slant in uneven light, or a page with several diagrams, which
are read by rows. Boards may be chequered, hatched or ruled, from 4x4 to 12x10,
and want 25 pixels or more to a square. White is taken to play up the board.

Every page of a TIFF is read. ImageMagick decodes the pictures, so the limits in
its _policy.xml_ hold too; Debian's allows 16,000 pixels a side.

A _PDF_ is read by running Poppler's *pdfinfo*, *pdftotext* and *pdftoppm*
(21.03 or later), each for at most a minute. It may have 2,000 pages, and must open with no
password. Pages with no board are no error.

A folder is searched, with those inside it, in natural order: _2.png_ before
_10.png_. A file's content tells its format. Any that cannot be read is named,
unless it is hidden, or has the ending of a pack, a web page, _.db_ or _.ini_.

Without *--variant*, a caption or our own PDF may name the variant. Otherwise
targets mean *chedoku*, and a 4x4 board means *solitaire*.

With no examples, *scan* knows the usual printed figurines of both colours,
tinted chessmen as cards draw them, targets from -99 to 99, and walls that are
solid, meshed, bricked or crossed out. Small numbers in the corners of squares
are targets, unless they number the ranks or the board has large targets too.
Boards that are scanned together help each other: a square in doubt is compared
with those that look like it. In the pages of *rexsolus-print*(1) it also reads the variant's fairy pieces
and the small numbers beside a piece. Other artwork needs *--example*.

# CAPTIONS

Up to three lines above or below a board give its id, level and title, as in
_Beginner 12_, _No. 3: The fork_ or _7. Black to move_. They come from a PDF's
text, or else from *tesseract*(1), if it is installed. A PDF from
*rexsolus-print*(1) gives these exactly, with the pack's title and author.

A board with no level in its caption takes that of the last heading in a PDF's
text, or else that of its folder, such as _expert_ or _Level 3_.

A board with no number takes the file's stem as its id, if it is alone in a
picture, or else its position among all that are read, from 1. Ids are kept
distinct. Where they start again at each level, they take the level too, as in
_expert-3_. Any other that comes twice gets _-2_, _-3_ and so on.

A board is taken for an illustration, and passed over, if its caption calls it a
solution or an example; if it follows a heading such as _Rules_ or _Solutions_,
and has the number of an earlier puzzle, or none where the puzzles have them; or
if it has an earlier puzzle's number and is solved as it stands.

# OPTIONS

*--example* _IMAGE_=_BOARD_
	Learn the artwork of _IMAGE_, which shows one upright board. _BOARD_ is that
	board in FEN; if it has targets, give an extended FEN line. Repeat the option
	until every piece has been shown, on both shades of square if you can. An
	example that plainly disagrees with its picture is an error. Where the
	examples would have been read rightly anyway, they change no sure reading.

*--no-walls*
	Read every square that shows no piece or number as empty, however dark it is.

*--pieces* _LETTERS_
	Add these pieces, such as _"K N n"_, to every board, on its first free
	squares. Only what is within a board's grid is read, so a threat puzzle whose
	pieces are drawn beside the board needs this.

*--solutions* _FILE_
	Attach the solutions in a booklet, PDF or text, by the numbers as they are
	printed. It may be the PDF that is scanned. Solutions that are diagrams are not
	read, nor is a section _Worked solutions_ that follows the plain ones. See
	*rexsolus-convert*(1).

*--no-captions*
	Read no text, and keep every board. Folders still give levels.

*--proof* _FILE_
	Write a web page that sets each board's picture beside its reading, with the
	squares in doubt framed. _FILE_ must end in _.html_. It is written even if
	there are errors.

*--strict*
	Make each warning below an error.

*--keep-going*
	Write the file named by *-o* even if there are errors, with the boards that
	were read. Standard output always gets those. The exit status is still 1.

*rexsolus*(1) describes *--variant*, *--variants*, *-o* and *--to*, and the exit
statuses.

# DIAGNOSTICS

Each message ends with one of these names.

*unsure*
	Warning: a square is in doubt. The message gives the next likeliest reading.

*chosen-by-solving*
	Warning: the likeliest reading has no solution, has several, or needs more
	pieces than the box holds, so a close one that makes a sounder puzzle is
	taken. A threat board with no targets is held to the rules of chess instead:
	one king a side, and no pawn on an end rank. Only squares in doubt are ever
	changed.

*unsolvable*
	Warning: the puzzle has no solution as it is read. The search is brief;
	*rexsolus-check*(1) does the whole of it.

*cut-off*
	Warning: part of the board seems hidden, or outside the picture.

*not-a-board*
	Warning: a grid is passed over, as too small, too large, partly hidden,
	unclear, empty, or filled with something other than figures. The message says
	how far across and down the picture its centre lies.

*untaught-piece*
	Warning: the variant has a fairy piece that no example shows, and the artwork
	is not our own.

*missing-board*
	Warning: the numbers of a file's boards have a gap, or a puzzle of our own PDF
	is not found.

*not-a-picture*
	Warning: a file in a folder is neither a picture nor a PDF.

*bad-pdf*
	Error: the PDF is encrypted, damaged or past a limit. Warning: Poppler finds
	damage in a page, and draws what it can.

*illustration*, *renamed*, *no-captions*
	Notes: boards are passed over as rules or solutions; an id was taken already;
	Tesseract is missing or failed.

*show-through*
	Note: a very faint grid is taken for a board on the back of the page.

*turned*
	Note: the picture lay on its side or upside down, and is read upright.

*no-board*, *bad-image*, *bad-example*, *syntax*
	Errors: the file shows no board; it is truncated, damaged, too large or in
	another format; an example cannot be used; the board breaks the variant's
	rules.

A board of which less than about half shows, or which is unlike its neighbours
and unclear too, may be missed with no warning. So *scan* also says how many
boards it finds in each file: count them.

# EXAMPLES

Read a folder of photos, and look over the result in a browser:

```
rexsolus scan photos/ -o cards.yaml --proof proof.html
```

Teach it a publisher's artwork from two cards:

```
rexsolus scan cards/ -o cards.yaml \\
    --example cards/1.jpg=2Q1/1B2/4/P1N1 --example cards/2.jpg=R3/2K1/1N2/3B
```

Give an example that has targets:

```
rexsolus scan page.png --example 'one.png=4/4/4/K3 w - - Targets "c3=1 d4=-2";'
```

Read a booklet with its solutions, and check the one against the other:

```
rexsolus scan booklet.pdf --solutions booklet.pdf -o booklet.yaml
rexsolus check booklet.yaml
```

List the options:

```
$ rexsolus scan --help
```

# SEE ALSO

*rexsolus*(1), *rexsolus-check*(1), *rexsolus-convert*(1), *rexsolus-print*(1),
*rexsolus-formats*(5)
