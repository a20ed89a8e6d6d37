"""The figurines and typefaces that the reader learns from, and those kept back from it.

All are in Debian's main archive. UNPACKED names a folder into which `dpkg-deb -x` has unpacked
some of the packages, for those who would rather not install them.
"""

import io
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

LETTERS = "KQRBNPkqrbnp"
NAMES = dict(zip("KQRBNP", "King Queen Rook Bishop Knight Pawn".split()))
SIZE = 128  # Of a figurine's canvas.


def shared(folder: str, names: str, suffix: str = "") -> list[Path]:
    paths = [Path("usr/share", folder, name.strip() + suffix) for name in names.split(",")]
    unpacked = Path(os.environ.get("UNPACKED", "/"))
    return [unpacked / path if (unpacked / path).exists() else "/" / path for path in paths]


@dataclass(frozen=True)
class Collection:
    figurines: list[Path]
    typefaces: list[Path]


# The designs that most books and screens use, which training shows more often than the rest.
COMMON = (
    shared("pychess/pieces/ttf", "cases, leipzig, merida, usual", ".ttf")
    + shared("pychess/pieces", "alpha, cburnett")
    + shared("scid/img/pieces", "Good Companion/good_companion_200, Merida1/Merida1_114", ".png")
    + shared("texlive/texmf-dist/fonts/opentype/public/skaknew", "SkakNew-Diagram.otf")
    + shared("tagua/themes/pieces", "BerlinTTF/Berlin.ttf")
    + shared("games/eboard", "Book, ChessBase, Cmf, Traveler", ".png")
)

TRAINING = Collection(
    2 * COMMON
    # This one follows the metal type of older books, whose pawn is unlike any other.
    + 3 * shared("scid/img/pieces", "Good Companion/good_companion_200.png")
    + shared("fonts/truetype", "dejavu/DejaVuSans, ancient-scripts/Symbola_hint", ".ttf")
    + shared("fonts/truetype", "fonts-georgewilliams/CaslonRoman.ttf")
    + shared("pychess/pieces/ttf", "adventurer, cheq, condal, harlequin, kingdom, line", ".ttf")
    + shared("pychess/pieces/ttf", "magnetic, maroquin, maya, medieval, motif", ".ttf")
    + shared("pychess/pieces", "chessicons, freestaunton, kilfiger, kosal, merida_new, pirat")
    + shared("pychess/pieces", "regular, celtic/celtic.svg, fantasy/fantasy.svg")
    # Not Jumbo, WCN or Dyche, which are like the held-out Eboard.
    + shared("games/eboard", "Diagram, OldClassicDark, Slics, Staunton", ".png"),
    shared("fonts/truetype/dejavu", "DejaVuSans, DejaVuSans-Bold, DejaVuSansMono", ".ttf")
    + shared("fonts/truetype/dejavu", "DejaVuSerif, DejaVuSerif-Bold, DejaVuSansCondensed", ".ttf")
    + shared("fonts/opentype/urw-base35", "NimbusSans-Regular, NimbusSans-Bold, C059-Roman", ".otf")
    + shared("fonts/opentype/urw-base35", "NimbusRoman-Regular, NimbusRoman-Bold, C059-Bold", ".otf")
    + shared("fonts/opentype/urw-base35", "URWGothic-Book, URWGothic-Demi, URWBookman-Demi", ".otf")
    + shared("fonts/opentype/urw-base35", "NimbusMonoPS-Bold, NimbusSans-Italic", ".otf")
    + shared("fonts/opentype/urw-base35", "NimbusSansNarrow-Regular, NimbusSans-Regular", ".otf")
    + shared("fonts/truetype/cmu", "cmunrm, cmunss, cmunsx, cmunbmr, cmunssdc", ".ttf")
    + shared("fonts/truetype/lato", "Lato-Regular, Lato-Black", ".ttf")
    + shared("fonts/truetype/roboto/unhinted/RobotoTTF", "Roboto-Regular, Roboto-Bold", ".ttf"),
)

# Never trained on, but looked at while choosing the design and the thresholds.
TUNING = Collection(
    shared("pychess/pieces", "ttf/lucena.ttf, chessmonk"),
    shared("fonts/opentype/urw-base35", "P052-Roman, NimbusSansNarrow-Bold", ".otf"),
)

# Never trained on. The benchmark draws its boards with these.
HELD_OUT = Collection(
    shared("fonts/truetype", "freefont/FreeSerif, noto/NotoSansSymbols2-Regular", ".ttf")
    + shared("scid/img/pieces", "Eboard/Eboard_120.png"),
    shared("fonts/truetype/noto", "NotoSans-Regular, NotoSerif-Bold", ".ttf")
    + shared("fonts/truetype/liberation2", "LiberationSans-Bold, LiberationSerif-Regular", ".ttf"),
)


@dataclass(frozen=True)
class Figurine:
    ink: Image.Image  # How dark each point is.
    body: Image.Image  # All that lies within the outline.


def enclosed(ink: Image.Image) -> Image.Image:
    """The ink and what it surrounds. Hairline gaps in an outline do not let the outside in."""
    walls = ink.point(lambda v: 255 * (v > 60)).filter(ImageFilter.MaxFilter(3))
    ImageDraw.floodfill(walls, (0, 0), 128)
    inside = walls.point(lambda v: 255 * (v != 128)).filter(ImageFilter.MinFilter(5))
    return ImageChops.lighter(inside, ink)


def from_font(path: Path, letter: str) -> Figurine:
    index, size = LETTERS.index(letter), 2 * SIZE
    if "skaknew" in path.parts:
        font, glyph = ImageFont.truetype(str(path), size), letter
    elif "pieces" in path.parts:
        glyph = ("kqrbhplwtnjo" if path.stem in ("Berlin", "cheq") else "kqrbnplwtvmo")[index]
        try:
            font = ImageFont.truetype(str(path), size, encoding="unic")
        except OSError:
            font = ImageFont.truetype(str(path), size, encoding="symb")
            glyph = chr(0xF000 + ord(glyph))
    else:
        font, glyph = ImageFont.truetype(str(path), size), chr(0x2654 + index)
    ink = Image.new("L", (2 * size, 2 * size))
    ImageDraw.Draw(ink).text((size, size), glyph, 255, font, anchor="mm")
    return Figurine(ink, ink)


def from_picture(path: Path, letter: str) -> Figurine:
    """From a sheet or a strip of all twelve, a folder of drawings, or one drawing with a group for each."""
    if path.parent.name == "eboard":  # Two rows, on the colour of the first pixel.
        sheet = Image.open(path).convert("RGB")
        side = sheet.height // 2
        left, top = "RNBQKP".index(letter.upper()) * side, letter.islower() * side
        image = sheet.crop((left, top, left + side, top + side))
        key = Image.new("RGB", image.size, sheet.getpixel((0, 0)))
        image.putalpha(ImageChops.difference(image, key).point(lambda v: 255 * (v > 0)).convert("L").point(lambda v: 255 * (v > 0)))
    elif path.suffix == ".png":
        strip = Image.open(path)
        left = "PNBRQKpnbrqk".index(letter) * strip.height
        image = strip.crop((left, 0, left + strip.height, strip.height))
    else:
        colour = "White" if letter.isupper() else "Black"
        source = ["--zoom", "4", "--export-id", colour + NAMES[letter.upper()], str(path)]
        if path.is_dir():
            source = ["-h", str(2 * SIZE), str(path / f"{colour[0]}{letter}.svg".lower())]
        image = Image.open(io.BytesIO(subprocess.check_output(["rsvg-convert", *source])))
    grey, alpha = image.convert("RGBA").convert("LA").split()
    return Figurine(ImageChops.multiply(ImageChops.invert(grey), alpha), alpha)


def load_figurines(path: Path) -> dict[str, Figurine]:
    """A set's twelve pieces on one base line, with the largest spanning 0.8 of the canvas."""
    is_font = path.suffix in (".ttf", ".otf")
    raw = {c: (from_font if is_font else from_picture)(path, c) for c in LETTERS}
    boxes = {c: figurine.body.getbbox() for c, figurine in raw.items()}
    span = max(max(right - left, low - top) for left, top, right, low in boxes.values()) / 0.8
    result = {}
    for letter, figurine in raw.items():
        left, _, right, low = boxes[letter]
        x, y = (left + right - span) / 2, low - 0.9 * span
        box = (round(x), round(y), round(x + span), round(y + span))
        ink, body = (
            layer.crop(box).resize((SIZE, SIZE), Image.LANCZOS)
            for layer in (figurine.ink, figurine.body)
        )
        result[letter] = Figurine(ink, enclosed(ink) if is_font else body)
    return result
