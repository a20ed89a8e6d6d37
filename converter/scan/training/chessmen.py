"""Invents chessmen seen from the side, as cards and games draw them.

Each is a head on a turned stem, with every proportion drawn at random. Heads are given in a box
from -1 to 1 across, and from 0 at the top to 1 at the neck.
"""

import math
import random
from random import uniform

from artwork import SIZE, Figurine
from PIL import Image, ImageChops, ImageDraw, ImageFilter

Outline = list[tuple[float, float]]
Parts = tuple[list[Outline], list[Outline]]  # What is drawn, and what is then cut out of it.


def chance(share: float) -> bool:
    return random.random() < share


def mirrored(right: Outline) -> Outline:
    return right + [(-x, y) for x, y in reversed(right)]


def oval(x: float, y: float, wide: float, tall: float) -> Outline:
    return [(x + wide * math.cos(i * math.pi / 10), y + tall * math.sin(i * math.pi / 10)) for i in range(20)]


def slab(half: float, top: float, low: float) -> Outline:
    return mirrored([(half, top), (half, low)])


def rounded(outline: Outline, times: int) -> Outline:
    """Chaikin's corner cutting."""
    for _ in range(times):
        pairs = zip(outline, outline[1:] + outline[:1])
        outline = [(a + t * (c - a), b + t * (d - b)) for (a, b), (c, d) in pairs for t in (0.22, 0.78)]
    return outline


def king(aspect: float) -> Parts:
    top, arm, bar = uniform(0.32, 0.56), uniform(0.35, 0.72), uniform(0.1, 0.42)
    middle, thick = top * uniform(0.38, 0.6), min(bar * aspect * uniform(0.7, 1.2), top * 0.33)
    cross = [slab(bar, 0, top + 0.05), slab(max(arm, bar + 0.2), middle - thick, middle + thick)]
    if chance(0.25):
        cross.append(slab(uniform(0.4, 0.7), top - 0.07, top + 0.05))
    crown = mirrored([(uniform(0.2, 0.7), top), (1, top + uniform(0, 0.14)), (uniform(0.45, 0.7), 1)])
    return [rounded(part, chance(0.3)) for part in cross] + [rounded(crown, random.choice((0, 0, 1)))], []


def queen(aspect: float) -> Parts:
    count, ball = random.choice((3, 4, 4, 5, 5, 6)), uniform(0.2, 0.42)
    orb = chance(0.65)
    top = 2 * ball * aspect * uniform(0.3, 1.1) if orb else uniform(0.05, 0.1)
    depth, droop = uniform(0.1, 0.34), uniform(-0.03, 0.15)
    spots = [i / (count - 1) - 1 for i in range(2 * count - 1)]
    points = [(x, top + droop * x * x + depth * (i % 2)) for i, x in enumerate(spots)]
    neck, waist = uniform(0.35, 0.65), uniform(0.5, 0.8)
    low = (top + depth + 1) / 2
    parts = [points + [(waist, low), (neck, 1), (-neck, 1), (-waist, low)]]
    if orb:
        parts.append(oval(0, ball * aspect, ball, ball * aspect))
        parts += [oval(0, top + depth, 0.5, depth)] * chance(0.4)
    if chance(0.25 if orb else 0.7):
        parts += [oval(x, y, 0.6 / count, 0.6 / count * aspect) for x, y in points[::2]]
    return parts, [slab(ball, 2 * ball * aspect, 2 * ball * aspect + 0.05)] * (orb and chance(0.4))


def rook(_: float) -> Parts:
    count, gap, depth = random.choice((3, 3, 3, 4)), uniform(0.06, 0.17), uniform(0.25, 0.55)
    side = uniform(0.8, 1)
    tower = mirrored([(1, 0), (side, uniform(0.6, 0.9)), (side * uniform(0.7, 1), 1)])
    taper = uniform(0.3, 1)
    notch = mirrored([(gap, -0.1), (gap * taper, depth)])
    spread = uniform(0.95, 1.2)
    return [tower], [[(x + (2 * i / count - 1) * spread, y) for x, y in notch] for i in range(1, count)]


def bishop(aspect: float) -> Parts:
    ball = uniform(0.22, 0.45) * chance(0.85)
    top = 2 * ball * aspect * uniform(0.7, 1.15)
    widest = top + (1 - top) * uniform(0.5, 0.75)
    right = [(0.03, top - 0.04), (uniform(0.55, 0.8), (top + widest) / 2), (1.1, widest), (uniform(0.5, 0.9), 1.03)]
    parts = [rounded(mirrored(right), 2)] + [oval(0, ball * aspect, ball, ball * aspect)] * (ball > 0)
    y, half = top + (1 - top) * uniform(0.45, 0.7), uniform(0.07, 0.2)
    if chance(0.8) or not ball:
        x, start = uniform(-0.1, 0.25), uniform(0.5, 1)
        return parts, [[(start - half, top), (start + 1.5 * half, top), (x + half, y), (x - half, y - 0.03)]]
    return parts, [slab(0.1, y - 0.2, y + 0.2), slab(0.45, y - 0.05, y + 0.03)] * chance(0.7)


def pawn(_: float) -> Parts:
    return [oval(0, 0.5, 1, 0.52)], []


def knight(_: float) -> Parts:
    """It faces left. The muzzle may be level or hang, and there may be no ear at all."""
    hang, deep, throat = uniform(0.02, 0.36), uniform(0.12, 0.24), uniform(-0.15, 0.35)
    ear = uniform(0.04, 0.14) * chance(0.6)
    poll, back = uniform(-0.3, 0.35), uniform(0.7, 1)
    jaw = min(hang + deep + uniform(-0.1, 0.1), 0.46) + ear / 2
    face = [(uniform(-0.8, -0.5), hang + deep + ear + 0.04), (-1, hang + deep + ear - 0.03), (-uniform(0.85, 1), hang + ear)]
    brow = [(poll - 0.35, ear + hang * uniform(0, 0.3)), (poll - 0.1, ear), (poll, 0), (poll + 0.25, ear)]
    crest = [(back * uniform(0.75, 1.05), ear + uniform(0, 0.15)), (back, uniform(0.3, 0.5))]
    rump = [(back * uniform(0.6, 1), uniform(0.65, 0.8)), (uniform(0.6, 0.95), 1), (uniform(0.6, 0.9), 1.02)]
    chest = [(-0.7, 1.02), (-uniform(0.6, 0.85), 1), (-uniform(0.5, 0.9), uniform(0.76, 0.9))]
    neck = [(throat - uniform(0.1, 0.45), jaw + uniform(0.1, 0.2)), (throat, jaw - 0.04), (throat - 0.35, jaw)]
    cuts = [oval(poll - 0.25, ear + 0.1 + hang / 4, 0.08, 0.03)] * chance(0.35)
    if chance(0.4):  # The line of the cheek.
        cuts.append([(throat - 0.3, jaw), (throat + 0.1, jaw - 0.06), (throat + 0.25, jaw - 0.16), (throat + 0.1, jaw + 0.02)])
    return [rounded(face + brow + crest + rump + chest + neck, random.choice((0, 1, 1, 2)))], cuts


# The head, then ranges for the piece's height and for the head's half width and height, as shares
# of the canvas.
DESIGNS = {
    "K": (king, (0.78, 0.9), (0.13, 0.23), (0.3, 0.5)),
    "Q": (queen, (0.76, 0.9), (0.14, 0.26), (0.22, 0.4)),
    "R": (rook, (0.62, 0.8), (0.17, 0.27), (0.14, 0.26)),
    "B": (bishop, (0.72, 0.86), (0.11, 0.18), (0.34, 0.48)),
    "N": (knight, (0.66, 0.82), (0.2, 0.32), (1, 1)),
    "P": (pawn, (0.56, 0.76), (0.1, 0.18), (0, 0)),
}


def stem(letter: str, top: float, low: float, head: float, foot: float) -> list[Outline]:
    """From the neck down to the base: perhaps a collar, then a column that flares."""
    waist = head * (uniform(0.55, 0.8) if letter == "R" else uniform(0.35, 0.7))
    parts, gap = [], uniform(0.01, 0.03) * chance(0.5)
    for _ in range(random.choice((0, 1, 1, 1, 2)) if low - top > 0.16 else chance(0.7)):
        thick = uniform(0.025, 0.055)
        parts.append(rounded(slab(head * uniform(0.7, 1.15), top + gap, top + gap + thick), 1))
        top += gap + thick
    top, power = min(top + gap, low - 0.04), uniform(1, 4)
    flare = [(waist + (foot - waist) * (i / 8) ** power, top + (low - top) * i / 8) for i in range(9)]
    return parts + [mirrored(flare)]


def invent(letter: str) -> Figurine:
    """A chessman whose ink is its outline. Its colour is for the caller to fill in."""
    design, *ranges = DESIGNS[letter]
    height, half, tall = (uniform(*limits) for limits in ranges)
    top, low, foot = 0.92 - height, 0.92, uniform(0.2, 0.33)
    parts = []
    for _ in range(random.choice((1, 1, 2, 2))):
        thick = uniform(0.035, 0.085)
        parts.append(rounded(slab(foot, low - thick, low), random.randint(0, 1)))
        low, foot = low - thick - uniform(0.01, 0.03) * chance(0.5), foot * uniform(0.75, 0.95)
    tall = low - top if letter == "N" else min(tall or 2 * half * uniform(0.9, 1.05), low - top - 0.1)
    if letter != "N":
        parts += stem(letter, top + tall, low, half, foot)
    head, cuts = ([[(x * half, top + y * tall) for x, y in part] for part in group] for group in design(half / tall))
    body, lines = Image.new("L", (2 * SIZE, 2 * SIZE)), Image.new("L", (2 * SIZE, 2 * SIZE))
    seams = chance(0.4)
    for group, grey in ((head, 255), (cuts, 0), (parts, 255)):
        for part in group:
            points = [((x + 0.5) * 2 * SIZE, y * 2 * SIZE) for x, y in part]
            ImageDraw.Draw(body).polygon(points, grey)
            if seams and group is parts:
                ImageDraw.Draw(lines).line(points + points[:1], 255, 4)
    body = body.reduce(2)
    spread = body.filter(ImageFilter.BoxBlur(uniform(0.6, 2.6)))
    outer, inner = spread.point(lambda v: 4 * v), spread.point(lambda v: 4 * v - 765)
    rim = ImageChops.subtract(outer, body if chance(0.6) else inner)
    return Figurine(ImageChops.lighter(rim, lines.reduce(2)), outer)
