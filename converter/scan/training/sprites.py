"""What stands on a square, as ink and the body that hides the floor, with its label."""

import math
import random
import string
from functools import lru_cache
from pathlib import Path
from random import uniform

import numpy as np
from artwork import SIZE, Figurine
from chessmen import chance, invent
from floors import SIDE, stripes
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

# The network's answers, in the order of converter/scan/recognize/cnn.h.
EMPTY, WALL, NUMBER, STRANGE, FIRST_PIECE = range(5)
HEADS = (10, 2, 2, 10, 10, 3, 2)  # Shape, black, negative, tens, units, badge, corner number.
PLACE = 3  # After the heads: the corner number's x, y and size.
ANY = -100  # A head that does not apply.
COLOURED, SILHOUETTE = 2, 3  # In place of black or white: the colours are still to be chosen.

Label = tuple[int, int, int, int, int, int]
Sprite = tuple[Image.Image, Image.Image, Label]


def plain(shape: int) -> Label:
    return (shape, ANY, ANY, ANY, ANY, ANY)


@lru_cache(maxsize=None)
def typeface(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(path), size)


@lru_cache(maxsize=4096)
def set_text(text: str, face: Path) -> Image.Image:
    sheet = Image.new("L", (4 * SIZE, SIZE))
    ImageDraw.Draw(sheet).text((20, 10), text, 255, typeface(face, 80))
    return sheet.crop(sheet.getbbox())


def wall() -> Sprite:
    """Solid, cross-hatched, bricked or crossed out."""
    kind = random.random()
    ink = Image.new("L", (SIZE, SIZE), 255 if kind < 0.4 else 0)
    draw = ImageDraw.Draw(ink)
    width = random.randint(2, 8)
    if 0.4 <= kind < 0.6:
        period, duty, turn = uniform(9, 16), uniform(0.2, 0.5), math.pi / 4
        mesh = np.maximum(stripes(turn, period, duty), stripes(-turn, period, duty))
        ink = Image.fromarray(np.uint8(mesh * 255)).resize((SIZE, SIZE))
    elif 0.6 <= kind < 0.85:
        course, brick = SIZE // random.randint(3, 5), SIZE // random.randint(2, 3)
        for row, y in enumerate(range(0, SIZE, course)):
            draw.line((0, y, SIZE, y), 255, width)
            for x in range(row % 2 * brick // 2, SIZE, brick):
                draw.line((x, y, x, y + course), 255, width)
        ink = ImageChops.invert(ink) if chance(0.6) else ink
    elif kind >= 0.85:
        near = random.randint(0, 24)
        draw.line((near, near, SIZE - near, SIZE - near), 255, width + 2)
        draw.line((near, SIZE - near, SIZE - near, near), 255, width + 2)
    body = Image.new("L", (SIZE, SIZE))
    inset = random.choice((0, 0, random.randint(2, 14)))
    ImageDraw.Draw(body).rectangle((inset, inset, SIZE - inset, SIZE - inset), 255)
    return ImageChops.multiply(ink, body), body, plain(WALL)


def lettering(text: str, faces: list[Path], label: Label) -> Sprite:
    """Text in the middle of a square, now and then on a disc or a tile."""
    sheet, badge = set_text(text, random.choice(faces)), chance(0.25)
    tall, wide = (uniform(0.3, 0.5), 0.66) if badge else (uniform(0.27, 0.78), uniform(0.7, 0.9))
    width = sheet.width * (uniform(0.7, 1) if chance(0.4) else 1)
    scale = SIZE * min(tall / sheet.height, wide / width)
    sheet = sheet.resize((round(width * scale) + 1, round(sheet.height * scale) + 1))
    ink = Image.new("L", (SIZE, SIZE))
    ink.paste(sheet, ((SIZE - sheet.width) // 2, (SIZE - sheet.height) // 2))
    if not badge:
        return ink, ink, label
    body, near = Image.new("L", (SIZE, SIZE)), random.randint(6, 14)
    box, radius = (near, near, SIZE - near, SIZE - near), random.choice((12, 48, 48))
    ImageDraw.Draw(body).rounded_rectangle(box, radius, 255)
    if chance(0.2):
        return ImageChops.subtract(body, ink), body, label
    if chance(0.6):
        ImageDraw.Draw(ink).rounded_rectangle(box, radius, None, 255, random.randint(2, 5))
    return ink, body, label


def number(faces: list[Path]) -> Sprite:
    tens = random.choice((0, 0, 0, 0, 1, 1, random.randint(2, 9), random.randint(2, 9)))
    units, negative = random.randint(0, 9), chance(0.4)
    sign = random.choice("--−–") if negative else "+" * chance(0.08)
    return lettering(f"{sign}{tens or ''}{units}", faces, (NUMBER, ANY, negative, tens, units, ANY))


def shaded(ink: Image.Image, body: Image.Image, black: bool) -> Image.Image:
    """The ink of a piece that is lit from one side: highlights on black, and shadows on white."""
    height = np.asarray(body.filter(ImageFilter.GaussianBlur(uniform(3, 12))), np.float32) / 255
    down, across = np.gradient(height)
    angle = uniform(0, 2 * math.pi)
    slope = across * math.cos(angle) + down * math.sin(angle)
    light = np.clip(slope / slope.max() + uniform(-0.2, 0.5), 0, 1)
    core = np.asarray(body.filter(ImageFilter.BoxBlur(uniform(1.5, 4))).point(lambda v: 5 * v - 1020)) / 255
    greys = np.asarray(ink, np.float32)
    if black:
        return Image.fromarray(np.uint8(greys * (1 - core * (uniform(0, 0.3) + uniform(0.1, 0.6) * light))))
    return Image.fromarray(np.uint8(greys + (255 - greys) * core * (1 - light) * uniform(0.1, 0.4)))


def piece(sets: list[dict[str, Figurine]], faces: list[Path]) -> Sprite:
    """A figurine, often with the foot of another design, so that no one design is learnt."""
    letter = random.choice("KQRBNPKQBPPPkqrbnpkkqbpp")  # Half of a real board's men are pawns.
    figurine = random.choice(sets)[letter]
    ink, body = figurine.ink.copy(), figurine.body.copy()
    colour = COLOURED if letter.isupper() and chance(0.2) else int(letter.islower())
    if chance(0.2):
        other = random.choice(sets)[letter]
        box = (0, random.randint(70, 100), SIZE, SIZE)
        ink.paste(other.ink.crop(box), box)
        body.paste(other.body.crop(box), box)
    if chance(0.15):  # Without its inner detail.
        core = body.filter(ImageFilter.BoxBlur(uniform(2, 5))).point(lambda v: 255 * (v > 245))
        ink = ImageChops.subtract(body, core) if letter.isupper() else body
    elif chance(0.5):  # In a lighter or a bolder cut.
        level = uniform(68, 160)
        ink = ink.filter(ImageFilter.GaussianBlur(uniform(1, 2 if level < 110 else 1.2))).point(lambda v: (v - level) * 3 + 128)
        body = ImageChops.lighter(body, ink)
    if letter in "kqrbn" and chance(0.3):  # With bolder white lines within, as older type has.
        lines = ImageChops.subtract(body.filter(ImageFilter.BoxBlur(2)).point(lambda v: 255 * (v > 250)), ink)
        ink = ImageChops.subtract(ink, lines.filter(ImageFilter.BoxBlur(uniform(0.6, 2))).point(lambda v: 2 * v))
    elif chance(0.15):
        ink = shaded(ink, body, letter.islower())
    if chance(0.5 if letter not in "Nn" else 0.15):
        ink, body = (layer.transpose(Image.FLIP_LEFT_RIGHT) for layer in (ink, body))
    shape, badge = FIRST_PIECE + "KQRBNP".index(letter.upper()), random.randint(1, 2) * chance(0.1)
    if badge:  # A number at the top right, on a disc or on a tile.
        box, radius = (82, 3, 125, 46), 20 if badge == 1 else random.randint(0, 5)
        ImageDraw.Draw(body).rounded_rectangle(box, radius, 255)
        draw, font = ImageDraw.Draw(ink), typeface(random.choice(faces), 32)
        draw.rounded_rectangle(box, radius, 0, 255, random.randint(2, 4))
        draw.text((104, 25), str(random.randint(-3, 9)), 255, font, anchor="mm")
    return ink, body, (shape, colour, ANY, ANY, ANY, badge)


def chessman() -> Sprite:
    letter = random.choice("KKKKQQQQQQRRBBBNNNPP")
    figurine = invent(letter)
    ink, body = figurine.ink, figurine.body
    if chance(0.5):
        ink, body = (layer.transpose(Image.FLIP_LEFT_RIGHT) for layer in (ink, body))
    return ink, body, (FIRST_PIECE + "KQRBNP".index(letter), SILHOUETTE, ANY, ANY, ANY, 0)


def strange(sets: list[dict[str, Figurine]], faces: list[Path]) -> Sprite:
    """What must not pass for anything: turned figurines and digits, letters, words."""
    if chance(0.6):
        digit = random.choice("23457")
        ink, body, _ = piece(sets, faces) if chance(0.75) else lettering(digit, faces, plain(STRANGE))
        turn = random.choice((90, 180, 270))
        return ink.rotate(turn), body.rotate(turn), plain(STRANGE)
    word = "".join(random.choices(string.ascii_lowercase, k=random.choice((0, 0, 0, 2, 4))))
    return lettering(random.choice("ACDEFGHKLMNPRUVWY?") + word, faces, plain(STRANGE))


def nothing() -> Sprite:
    """At most a speck, or the dot with which a screen marks a square."""
    ink = Image.new("L", (SIZE, SIZE))
    if chance(0.25):
        spread, radius = (20, uniform(1, 6)) if chance(0.55) else (4, uniform(8, 36))
        x, y = random.gauss(64, spread), random.gauss(64, spread)
        ImageDraw.Draw(ink).ellipse((x - radius, y - radius, x + radius, y + radius), random.randint(90, 255))
    return ink, ink, plain(EMPTY)


def corner_marks(faces: list[Path]) -> tuple[np.ndarray, tuple[float, float, float]]:
    """Coordinates and small numbers, and the place of the largest number: x, y and size, or zeros."""
    ink, place = Image.new("L", (SIZE, SIZE)), (0.0, 0.0, 0.0)
    tall, face = uniform(0.15, 0.3) if chance(0.6) else uniform(0.25, 0.4), random.choice(faces)
    for corner in random.sample(range(4), random.choice((1, 1, 1, 2))):
        is_number = chance(0.4 if place[2] else 0.72)
        digits = str(random.choice((0, 1, 1, 2, 3, random.randint(0, 9), random.randint(4, 12))))
        text = random.choice(("", "", "", "-", "−")) + digits if is_number else random.choice("abcdefghabcdABCDEFGH")
        sheet = set_text(text, face)
        scale = SIZE * min(tall / set_text("8", face).height, 0.52 / sheet.width) * (1 if is_number else min(1, 0.28 / tall))
        sheet = sheet.resize((round(sheet.width * scale) + 1, round(sheet.height * scale) + 1))
        left, top = (round(uniform(0, 0.13) * SIZE) for _ in "xy")
        left, top = SIZE - left - sheet.width if corner & 1 else left, SIZE - top - sheet.height if corner & 2 else top
        ink.paste(255, (left, top), sheet)
        if is_number and not place[2]:
            size = max(sheet.height, sheet.width * 0.7) / SIZE
            place = ((left + sheet.width / 2) / SIZE - 0.5, (top + sheet.height / 2) / SIZE - 0.5, size)
            tall *= uniform(0.6, 0.75)
    return np.asarray(ink.reduce(SIZE // SIDE).point(lambda v: 1.3 * v)), place
