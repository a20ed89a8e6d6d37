"""Seeded pictures of boards, as they are printed, scanned and photographed.

The boards are drawn whole, by other code than that which makes the reader's training squares.
"""

import math
import random
import re
import sys
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[3] / "converter/scan/training"))
import artwork  # noqa: E402

# Rows from the top. A square is "", "*", a piece's letter or a number.
Board = list[list[str]]
SHADINGS = ("chequered", "hatched", "ruled", "halftone", "patterned")
# Where a target stands: in the middle, small in a corner, or in the middle with a count beside it.
NUMBERINGS = ("middle", "corner", "counted")
figurines = lru_cache(maxsize=None)(artwork.load_figurines)


@dataclass(frozen=True)
class Look:
    figurines: Path
    typeface: Path
    shading: str  # A patterned board has dark squares, tinted pieces and coordinates inside it.
    numbering: str = "middle"


def random_board(rng: random.Random, files: int, ranks: int) -> Board:
    """About a fifth pieces, a fifth targets, and on one board in four a few walls."""
    count = files * ranks
    squares = rng.choices(artwork.LETTERS, k=max(4, count // 5))
    for _ in range(count // 5):
        squares.append(str(rng.randint(-4, 9) if rng.random() < 0.85 else rng.randint(-19, 29)))
    squares += ["*"] * (count // 16 if rng.random() < 0.25 else 0)
    squares += [""] * (count - len(squares))
    rng.shuffle(squares)
    return [squares[row * files : (row + 1) * files] for row in range(ranks)]


def read_boards(fen: str) -> dict[str, Board]:
    """The boards of extended FEN lines, by id and in order."""
    boards = {}
    for line in fen.splitlines():
        if line.startswith("#") or not line:
            continue
        rows = re.sub(r"\d+", lambda gap: "." * int(gap[0]), line.split()[0]).split("/")
        board = [[square.strip(".") for square in row] for row in rows]
        targets = re.search(r'Targets "(.*?)"', line)
        for file, rank, number in re.findall(r"(\w)(\d+)=(\S+)", targets[1] if targets else ""):
            board[-int(rank)][ord(file) - ord("a")] += number
        boards[re.findall(r'id "(.*?)"', line)[0]] = board
    return boards


def draw_small(page: Image.Image, x: int, y: int, side: int, text: str, look: Look, anchor: str, size: float) -> None:
    """In the corner that the anchor names, and in white if the square is dark."""
    font = ImageFont.truetype(str(look.typeface), round(side * size))
    at = (x + side * (0.06 if anchor[0] == "l" else 0.94), y + side * (0.08 if anchor[1] == "t" else 0.92))
    dark = np.median(np.asarray(page.crop((x, y, x + side, y + side)))) < 110
    ImageDraw.Draw(page).text(at, text, 255 * int(dark), font, anchor)


def dark_square(rng: random.Random, shading: str, side: int) -> Image.Image:
    y, x = np.mgrid[:side, :side]
    greys = np.full((side, side), rng.uniform(130, 215) if shading == "chequered" else 255.0)
    if shading == "hatched":
        period = side / rng.uniform(4, 7)
        greys -= 255 * np.clip(rng.uniform(0.07, 0.11) * period + 0.5 - abs((x + y) % period - period / 2), 0, 1)
    elif shading == "halftone":
        period = max(3, side / rng.uniform(7, 13))
        dots = np.hypot((x + y) / 1.414 % period - period / 2, (x - y) / 1.414 % period - period / 2)
        greys -= 255 * np.clip(rng.uniform(0.25, 0.36) * period + 0.5 - dots, 0, 1)
    elif shading == "patterned":
        rosette = np.cos(rng.randint(3, 8) * np.arctan2(y - side / 2, x - side / 2)) * np.cos(np.hypot(x - side / 2, y - side / 2) * 20 / side)
        greys = rng.uniform(70, 100) + rng.uniform(6, 14) * rosette
    return Image.fromarray(np.uint8(greys))


def draw_square(rng: random.Random, page: Image.Image, x: int, y: int, side: int, square: str,
                look: Look, size: float) -> None:
    draw = ImageDraw.Draw(page)
    if square == "*":
        draw.rectangle((x, y, x + side - 1, y + side - 1), rng.randint(20, 50))
    elif square.isalpha():
        figurine, span = figurines(look.figurines)[square], round(side * size / 0.8)
        corner = (x + (side - span) // 2, y + (side - span) // 2)
        page.paste(185 if look.shading == "patterned" else 255, corner, figurine.body.resize((span, span), Image.LANCZOS))
        page.paste(0, corner, figurine.ink.resize((span, span), Image.LANCZOS))
    elif square and look.numbering == "corner":
        draw_small(page, x, y, side, square, look, "rt", size * 0.5)
    elif square:
        if look.numbering == "counted":
            draw_small(page, x, y, side, str(rng.randint(-2, 3)), look, "rt", size * 0.3)
            size *= 0.85
        font = ImageFont.truetype(str(look.typeface), round(side * size * (0.9 - 0.1 * len(square))))
        halo = side // 16 * (look.shading in ("hatched", "halftone", "patterned"))
        draw.text((x + side / 2, y + side / 2), square, 0, font, "mm", stroke_width=halo, stroke_fill=255)


def draw_board(rng: random.Random, board: Board, look: Look, side: int, margin: int) -> Image.Image:
    """With a margin, it may have a frame, coordinates and a caption."""
    width, height = len(board[0]) * side, len(board) * side
    page = Image.new("L", (width + 2 * margin, height + 2 * margin), 255)
    draw, size = ImageDraw.Draw(page), rng.uniform(0.72, 0.88)
    dark = dark_square(rng, look.shading, side)
    for row, squares in enumerate(board):
        for file, square in enumerate(squares):
            x, y = margin + file * side, margin + row * side
            if (file + len(board) - row) % 2:
                page.paste(dark, (x, y))
            draw_square(rng, page, x, y, side, square, look, size)
            if look.shading == "patterned" and file == 0 and square != "*":
                draw_small(page, x, y, side, str(len(board) - row), look, "lt", 0.26)
            if look.shading == "patterned" and row == len(board) - 1 and square != "*":
                draw_small(page, x, y, side, chr(97 + file), look, "rs", 0.26)
    if look.shading == "ruled" or rng.random() < 0.25:
        line = max(1, round(side * rng.uniform(0.015, 0.04)))
        for x in range(margin, margin + width + 1, side):
            draw.line((x, margin, x, margin + height), 30, line)
        for y in range(margin, margin + height + 1, side):
            draw.line((margin, y, margin + width, y), 30, line)
    if margin and rng.random() < 0.8:
        line = max(1, round(side * rng.uniform(0.02, 0.08)))
        out = line + rng.choice((0, 0, side // 12))
        draw.rectangle((margin - out, margin - out, margin + width + out, margin + height + out), None, 0, line)
    font = ImageFont.truetype(str(look.typeface), round(side * 0.33))
    if margin and rng.random() < 0.6:
        for file in range(len(board[0])):
            draw.text((margin + (file + 0.5) * side, margin + height + 0.4 * side), chr(97 + file), 0, font, "mm")
        for row in range(len(board)):
            draw.text((margin - 0.4 * side, margin + (row + 0.5) * side), str(len(board) - row), 0, font, "mm")
    if margin:
        caption = f"No. {rng.randint(1, 300)}: place the pieces"
        draw.text((margin, margin - 0.45 * side), caption, 0, font, "lm")
    return page


def draw_page(rng: random.Random, boards: list[Board], look: Look, side: int, across: int) -> Image.Image:
    """Boards in rows, under a title and some prose, with cut marks between them."""
    pictures = [draw_board(rng, board, look, side, round(side * 0.9)) for board in boards]
    width, height = max(p.width for p in pictures), max(p.height for p in pictures)
    page = Image.new("L", (across * width + 2 * side, math.ceil(len(boards) / across) * height + 4 * side), 255)
    draw, font = ImageDraw.Draw(page), ImageFont.truetype(str(look.typeface), side // 3)
    prose = "Each of these 12 puzzles has one solution. Begin with the first, and take your time. " * 3
    for line in range(4):
        draw.text((side, side * (0.8 + 0.45 * line)), prose[line * 7 :][: across * width * 5 // side], 0, font)
    for index, picture in enumerate(pictures):
        x, y = side + index % across * width, 3 * side + index // across * height
        page.paste(picture, (x, y))
        draw.line((x - side // 4, y, x + side // 4, y), 90)
        draw.line((x, y - side // 4, x, y + side // 4), 90)
    return page


def shown_through(rng: random.Random, front: Image.Image, back: Image.Image) -> Image.Image:
    """The front of a thin page, with its back showing faintly and mirrored."""
    behind = Image.new("L", front.size, 255)
    behind.paste(back.transpose(Image.FLIP_LEFT_RIGHT), (rng.randint(-40, 40), rng.randint(-40, 40)))
    share = rng.uniform(0.06, 0.2)
    faint = behind.filter(ImageFilter.GaussianBlur(1)).point(lambda grey: round(255 - share * (255 - grey)))
    return ImageChops.multiply(front, faint)


def wear(rng: random.Random, image: Image.Image, blur: float, noise: float, shade: float) -> Image.Image:
    """Greys the ink and the paper, and adds blur, uneven light and noise."""
    noises = np.random.default_rng(rng.getrandbits(32))
    light = Image.fromarray(np.float32(1 - shade * noises.random((3, 3)))).resize(image.size, Image.BICUBIC)
    ink, paper = rng.uniform(5, 55), rng.uniform(215, 255)
    greys = np.asarray(image.filter(ImageFilter.GaussianBlur(blur)), np.float32)
    greys = (ink + greys * ((paper - ink) / 255)) * np.asarray(light)
    greys += noise * noises.standard_normal(greys.shape, np.float32)
    return Image.fromarray(np.uint8(greys.clip(0, 255)))


def scanned(rng: random.Random, image: Image.Image) -> Image.Image:
    """Up to five degrees askew."""
    turned = image.rotate(rng.uniform(-5, 5), Image.BICUBIC, True, fillcolor=255)
    return wear(rng, turned, rng.uniform(0.3, 0.8), rng.uniform(1, 5), 0.08)


def photographed(rng: random.Random, image: Image.Image, size: tuple[int, int] | None = None) -> Image.Image:
    """On a table, up to 12 degrees askew, with each corner moved by up to 7% of the sides."""
    width, height = size or (round(image.width * 1.45), round(image.height * 1.45))
    scale, angle = min(width / image.width, height / image.height) / 1.45, math.radians(rng.uniform(-12, 12))
    rows, sums = [], []
    for u, v in ((0, 0), (1, 0), (1, 1), (0, 1)):
        dx = (u - 0.5 + rng.uniform(-0.07, 0.07)) * image.width * scale
        dy = (v - 0.5 + rng.uniform(-0.07, 0.07)) * image.height * scale
        x = width / 2 + dx * math.cos(angle) - dy * math.sin(angle)
        y = height / 2 + dx * math.sin(angle) + dy * math.cos(angle)
        u, v = u * image.width, v * image.height
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
        sums += [u, v]
    terms = np.linalg.solve(np.array(rows), np.array(sums))
    photo = image.transform((width, height), Image.PERSPECTIVE, terms, Image.BICUBIC, fillcolor=rng.randint(40, 200))
    return wear(rng, photo, rng.uniform(0.4, 1.1), rng.uniform(2, 7), 0.5)
