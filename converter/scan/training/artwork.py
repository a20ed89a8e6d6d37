"""The figurines and typefaces that the reader learns from, and those kept back from it.

All are in Debian's main archive. PYCHESS names the folder of pychess's piece sets, for those who
would rather unpack that package than install it.
"""

import io
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

FONTS = Path("/usr/share/fonts")
PYCHESS = Path(os.environ.get("PYCHESS", "/usr/share/pychess/pieces"))
LETTERS = "KQRBNPkqrbnp"
SIZE = 128  # Of a figurine's canvas.


def pychess_fonts(names: str) -> list[Path]:
    return [PYCHESS / "ttf" / f"{name}.ttf" for name in names.split()]


def pychess_drawings(names: str) -> list[Path]:
    return [PYCHESS / name for name in names.split()]


def fonts(folder: str, names: str) -> list[Path]:
    return [FONTS / folder / name for name in names.split()]


@dataclass(frozen=True)
class Collection:
    figurines: list[Path]
    typefaces: list[Path]


TRAINING = Collection(
    fonts("truetype", "dejavu/DejaVuSans.ttf ancient-scripts/Symbola_hint.ttf")
    + fonts("truetype", "fonts-georgewilliams/CaslonRoman.ttf")
    + pychess_fonts("adventurer condal kingdom lucena magnetic maroquin maya merida motif usual")
    + pychess_drawings("cburnett chessicons freestaunton kilfiger merida pirat regular kosal"),
    fonts("truetype/dejavu", "DejaVuSans.ttf DejaVuSans-Bold.ttf DejaVuSansMono.ttf")
    + fonts("truetype/dejavu", "DejaVuSerif.ttf DejaVuSerif-Bold.ttf DejaVuSansCondensed-Bold.ttf")
    + fonts("opentype/urw-base35", "NimbusSans-Regular.otf NimbusSans-Bold.otf C059-Roman.otf")
    + fonts("opentype/urw-base35", "NimbusRoman-Regular.otf NimbusRoman-Bold.otf C059-Bold.otf")
    + fonts("opentype/urw-base35", "URWGothic-Book.otf URWGothic-Demi.otf NimbusMonoPS-Bold.otf")
    + fonts("opentype/urw-base35", "URWBookman-Demi.otf NimbusSans-Italic.otf"),
)

# Never trained on, but looked at while choosing the design and the thresholds.
TUNING = Collection(
    pychess_fonts("cases") + pychess_drawings("chessmonk"),
    fonts("opentype/urw-base35", "P052-Roman.otf NimbusSansNarrow-Bold.otf"),
)

# For the benchmark's figures alone.
HELD_OUT = Collection(
    fonts("truetype", "freefont/FreeSerif.ttf noto/NotoSansSymbols2-Regular.ttf")
    + pychess_fonts("leipzig")
    + pychess_drawings("alpha"),
    fonts("truetype/noto", "NotoSans-Regular.ttf NotoSerif-Bold.ttf")
    + fonts("truetype/liberation2", "LiberationSans-Bold.ttf LiberationSerif-Regular.ttf"),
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
    index = LETTERS.index(letter)
    if PYCHESS in path.parents:
        glyph = "kqrbnplwtvmo"[index]
        try:
            font = ImageFont.truetype(str(path), 2 * SIZE, encoding="unic")
        except OSError:
            font = ImageFont.truetype(str(path), 2 * SIZE, encoding="symb")
            glyph = chr(0xF000 + ord(glyph))
    else:
        font, glyph = ImageFont.truetype(str(path), 2 * SIZE), chr(0x2654 + index)
    ink = Image.new("L", (4 * SIZE, 4 * SIZE))
    ImageDraw.Draw(ink).text((2 * SIZE, 2 * SIZE), glyph, 255, font, anchor="mm")
    return Figurine(ink, ink)


def from_drawing(folder: Path, letter: str) -> Figurine:
    name = ("w" if letter.isupper() else "b") + letter.lower() + ".svg"
    command = ["rsvg-convert", "-h", str(2 * SIZE), str(folder / name)]
    grey, alpha = Image.open(io.BytesIO(subprocess.check_output(command))).convert("LA").split()
    return Figurine(ImageChops.multiply(ImageChops.invert(grey), alpha), alpha)


def load_figurines(path: Path) -> dict[str, Figurine]:
    """A set's twelve pieces on one base line, with the largest spanning 0.8 of the canvas."""
    raw = {c: (from_drawing if path.is_dir() else from_font)(path, c) for c in LETTERS}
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
        result[letter] = Figurine(ink, body if path.is_dir() else enclosed(ink))
    return result
