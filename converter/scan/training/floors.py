"""Empty squares of every finish, and what a crop catches around them."""

import math
import random
from random import uniform

import numpy as np
from artwork import SIZE
from chessmen import chance
from PIL import Image, ImageDraw

SIDE = 64  # Squares are composed at twice the size that the network sees.
Y, X = np.mgrid[:SIDE, :SIDE].astype(np.float32)


def phase(angle: float, period: float) -> np.ndarray:
    return (X * math.cos(angle) + Y * math.sin(angle)) / period + random.random()


def stripes(angle: float, period: float, duty: float) -> np.ndarray:
    return np.clip((duty / 2 - abs(phase(angle, period) % 1 - 0.5)) * period + 0.5, 0, min(1, duty * period))


def mottle(grain: int) -> np.ndarray:
    noise = Image.fromarray(np.random.randn(grain, grain).astype(np.float32))
    return np.asarray(noise.resize((SIDE, SIDE), Image.BICUBIC))


def hatching() -> np.ndarray:
    """Strokes, mostly rising, which may be crossed or worn."""
    angle = random.choice((1, 1, 1, 1, 1, -1, -1, 0, 2)) * math.pi / 4 + random.gauss(0, 0.06)
    period, duty = uniform(3, 13), uniform(0.1, 0.45)
    ink = stripes(angle, period, duty)
    if chance(0.15) and period < 9:
        ink = np.maximum(ink, stripes(angle + math.pi / 2, period, duty * 0.7))
    if chance(0.35):
        ink = ink * np.clip(1 + mottle(random.randint(6, 40)) * uniform(0.1, 0.6), 0, 1.2)
    return 1 - uniform(0.5, 1) * ink


def halftone() -> np.ndarray:
    """A screen of dots, or the speckle and moire to which copying turns one."""
    angle, period = random.choice((0, math.pi / 4, math.pi / 4, uniform(0, 2))), uniform(2.5, 8)
    waves = sum(np.cos(2 * math.pi * phase(angle + turn, period)) for turn in (0, math.pi / 2))
    field = waves * chance(0.75) + mottle(random.randint(18, 56)) * uniform(0.05, 1.2)
    dots = np.clip((field / field.std() - uniform(-0.3, 1)) * uniform(0.5, 3) + 0.5, 0, 1)
    contrast = uniform(0.25, 1)
    return (1 - contrast * dots) * (1 - uniform(0, 0.45) * (1 - contrast))


def ornament() -> np.ndarray:
    """Wood grain, marbling, clouds, rings, rays or a bevel, from -1 to 1."""
    kind = random.random()
    if kind < 0.25:
        return np.sin(mottle(random.randint(2, 5)) * uniform(2, 12) + phase(uniform(0, 3), uniform(1, 30)))
    if kind < 0.5:
        return mottle(random.randint(3, 24)) * 0.6
    x, y = X - random.gauss(32, 3), Y - random.gauss(32, 3)
    radius = np.hypot(x, y) if chance(0.7) else np.maximum(abs(x), abs(y))
    fade = np.exp(-((radius / uniform(15, 60)) ** 2))
    waves = np.sin(radius / uniform(0.8, 6) + random.randint(-4, 4) * np.arctan2(y, x) + uniform(0, 7))
    return fade * (waves + uniform(-1, 1))


def floor(rough: bool) -> np.ndarray:
    """An empty square: hatched or screened if it is rough, else light, tinted or ornamented."""
    paper = np.full((SIDE, SIDE), uniform(0.85, 1), np.float32)
    if rough:
        return paper * (hatching() if chance(0.55) else halftone())
    if chance(0.42):
        return paper
    tint = uniform(0.5, 0.92) if chance(0.55) else uniform(0.17, 0.5)
    return paper * tint + ornament() * uniform(0.01, 0.09) * chance(0.55)


def surround(square: np.ndarray, close_up: bool) -> np.ndarray:
    """Adds neighbours, rules and a frame. A close-up of a corner catches much more of them."""
    image = Image.fromarray(np.uint8(np.clip(square, 0, 1) * 255)).resize((SIZE, SIZE))
    other = random.randint(60, 255) if square.mean() > 0.8 else random.randint(200, 255)
    rule = uniform(0.5, 4) if chance(0.4) else 0
    dx, dy = (uniform(-26, 26) if close_up else random.gauss(0, 3.5) for _ in "xy")
    if close_up and chance(0.3):  # The edge of a marker in the square's middle.
        x, y, radius = 64 + math.copysign(uniform(50, 75), dx), 64 + math.copysign(uniform(20, 70), dy), uniform(25, 45)
        ImageDraw.Draw(image).ellipse((x - radius, y - radius, x + radius, y + radius), random.randint(40, 200))
    for inset in (dx, -dy, -dx, dy):  # Four quarter turns bring each side to the left.
        draw = ImageDraw.Draw(image)
        if inset > 0:
            draw.rectangle((0, 0, inset, SIZE), other)
        width = uniform(2, 9) if chance(0.12) else rule
        if width and inset + width > 0:
            draw.rectangle((inset - width, 0, inset + width, SIZE), random.randint(0, 110))
        image = image.transpose(Image.Transpose.ROTATE_270)
    return np.asarray(image.reduce(SIZE // SIDE))
