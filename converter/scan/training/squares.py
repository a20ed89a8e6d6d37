"""Makes endless labelled pictures of single squares, as scan cuts them from a board."""

import math
import random
import string
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from artwork import SIZE, Collection, Figurine, load_figurines
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont
from torch import Tensor

SIDE = 64  # Squares are composed at twice the size that the network sees.

# The network's answers, in the order of converter/scan/recognize/cnn.h.
EMPTY, WALL, NUMBER, STRANGE, FIRST_PIECE = range(5)
HEADS = (10, 2, 2, 10, 10, 3)  # Shape, black, negative, tens, units, badge.
ANY = -100  # A head that does not apply.

Label = tuple[int, int, int, int, int, int]
Sprite = tuple[Image.Image, Image.Image, Label]
uniform = random.uniform


def chance(share: float) -> bool:
    return random.random() < share


def plain(shape: int) -> Label:
    return (shape, ANY, ANY, ANY, ANY, ANY)


@lru_cache(maxsize=None)
def typeface(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(path), size)


def stripes(angle: float, period: float, duty: float) -> np.ndarray:
    y, x = np.mgrid[:SIDE, :SIDE].astype(np.float32)
    phase = (x * math.cos(angle) + y * math.sin(angle)) / period + random.random()
    return np.clip((duty / 2 - abs(phase % 1 - 0.5)) * period + 0.5, 0, min(1, duty * period))


def mottle(grain: int) -> np.ndarray:
    noise = Image.fromarray(np.random.randn(grain, grain).astype(np.float32))
    return np.asarray(noise.resize((SIDE, SIDE), Image.BICUBIC))


def floor() -> np.ndarray:
    """An empty square: light, tinted, hatched or textured."""
    kind = random.random()
    paper = np.full((SIDE, SIDE), uniform(0.85, 1), np.float32)
    if kind < 0.3:
        return paper
    if kind < 0.56:
        angle = random.choice((1, 1, 1, -1)) * math.pi / 4 + uniform(-0.05, 0.05)
        return paper * (1 - uniform(0.5, 1) * stripes(angle, uniform(3.5, 13), uniform(0.1, 0.36)))
    texture = mottle(random.randint(3, 24)) * uniform(0, 0.06) if chance(0.35) else 0 * paper
    if chance(0.25):  # Wood grain, marbling or a watermark.
        texture = np.sin(mottle(random.randint(2, 5)) * uniform(2, 12)) * uniform(0.02, 0.08)
    return paper * (uniform(0.5, 0.92) if chance(0.7) else uniform(0.15, 0.5)) + texture


def surround(square: np.ndarray, faces: list[Path]) -> np.ndarray:
    """Adds what a crop catches besides: neighbours, rules, a frame, coordinates in a corner."""
    tone = float(square.mean())
    image = Image.fromarray(np.uint8(np.clip(square, 0, 1) * 255)).resize((SIZE, SIZE))
    draw = ImageDraw.Draw(image)
    for _ in range(random.choice((0, 0, 0, 0, 1, 1, 2))):
        x, y = (random.choice((uniform(9, 20), uniform(108, 119))) for _ in "xy")
        font = typeface(random.choice(faces), random.randrange(20, 38, 4))
        ink = random.randint(200, 255) if tone < 0.55 else random.randint(0, 130)
        draw.text((x, y), random.choice("abcdefgh12345678"), ink, font, anchor="mm")
    other = random.randint(60, 255) if tone > 0.8 else random.randint(200, 255)
    rule = uniform(0.5, 4) if chance(0.5) else 0
    dx, dy = random.gauss(0, 3), random.gauss(0, 3)
    for inset in (dx, dy, -dx, -dy):  # Four quarter turns bring each side to the left.
        draw = ImageDraw.Draw(image)
        if inset > 0:
            draw.rectangle((0, 0, inset, SIZE), other)
        width = uniform(2, 7) if chance(0.12) else rule
        if width and inset + width > 0:
            draw.rectangle((inset - width, 0, inset + width, SIZE), random.randint(0, 110))
        image = image.transpose(Image.ROTATE_90)
    return np.asarray(image.reduce(SIZE // SIDE))


def wall() -> Sprite:
    """Solid, cross-hatched, bricked or crossed out."""
    kind = random.random()
    ink = Image.new("L", (SIZE, SIZE), 255 if kind < 0.4 else 0)
    draw = ImageDraw.Draw(ink)
    width = random.randint(2, 8)
    if 0.4 <= kind < 0.6:
        period, duty, turn = uniform(5, 14), uniform(0.2, 0.5), math.pi / 4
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
    sheet = Image.new("L", (4 * SIZE, SIZE))
    ImageDraw.Draw(sheet).text((20, 10), text, 255, typeface(random.choice(faces), 80))
    sheet = sheet.crop(sheet.getbbox())
    badge = chance(0.25)
    tall, wide = (uniform(0.3, 0.5), 0.66) if badge else (uniform(0.3, 0.72), uniform(0.7, 0.9))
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


def piece(sets: list[dict[str, Figurine]], faces: list[Path]) -> Sprite:
    """A figurine, often with the foot of another design, so that no one design is learnt."""
    letter = random.choice("KQRBNPKQBkqrbnpkqb")
    figurine = random.choice(sets)[letter]
    ink, body = figurine.ink.copy(), figurine.body.copy()
    if chance(0.3):
        other = random.choice(sets)[letter]
        box = (0, random.randint(70, 100), SIZE, SIZE)
        ink.paste(other.ink.crop(box), box)
        body.paste(other.body.crop(box), box)
    if chance(0.15):  # Without its inner detail.
        core = body.filter(ImageFilter.BoxBlur(uniform(2, 5))).point(lambda v: 255 * (v > 245))
        ink = ImageChops.subtract(body, core) if letter.isupper() else body
    elif chance(0.5):  # In a lighter or a bolder cut.
        level = uniform(70, 165)
        ink = ink.filter(ImageFilter.GaussianBlur(1.2)).point(lambda v: (v - level) * 3 + 128)
    if chance(0.5 if letter not in "Nn" else 0.15):
        ink, body = (layer.transpose(Image.FLIP_LEFT_RIGHT) for layer in (ink, body))
    shape, badge = FIRST_PIECE + "KQRBNP".index(letter.upper()), random.randint(1, 2) * chance(0.1)
    if badge:  # A number at the top right, on a disc or on a tile.
        box, radius = (82, 3, 125, 46), 20 if badge == 1 else random.randint(0, 5)
        ImageDraw.Draw(body).rounded_rectangle(box, radius, 255)
        draw, font = ImageDraw.Draw(ink), typeface(random.choice(faces), 32)
        draw.rounded_rectangle(box, radius, 0, 255, random.randint(2, 4))
        draw.text((104, 25), str(random.randint(-3, 9)), 255, font, anchor="mm")
    return ink, body, (shape, letter.islower(), ANY, ANY, ANY, badge)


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
    """At most a dot or a speck."""
    ink = Image.new("L", (SIZE, SIZE))
    if chance(0.2):
        x, y, radius = random.gauss(64, 20), random.gauss(64, 20), uniform(1, 6)
        ImageDraw.Draw(ink).ellipse((x - radius, y - radius, x + radius, y + radius), 255)
    return ink, ink, plain(EMPTY)


def between(count: int, low: float, high: float) -> Tensor:
    return torch.empty(count, 1, 1, 1).uniform_(low, high)


def sometimes(count: int, share: float) -> Tensor:
    return (between(count, 0, 1) < share).float()


def soften(images: Tensor) -> Tensor:
    wide = F.pad(images, (1, 1, 1, 1), "replicate")
    rows = wide[..., :-2] + 2 * wide[..., 1:-1] + wide[..., 2:]
    return (rows[..., :-2, :] + 2 * rows[..., 1:-1, :] + rows[..., 2:, :]) / 16


@dataclass
class Squares:
    sprites: Tensor  # Ink, body and halo.
    labels: Tensor
    floors: Tensor

    @staticmethod
    def make(collection: Collection, count: int) -> "Squares":
        sets, faces = [load_figurines(path) for path in collection.figurines], collection.typefaces
        makers = (nothing, wall, lambda: number(faces), lambda: strange(sets, faces))
        layers, labels = [], []
        for maker in random.choices((*makers, lambda: piece(sets, faces)), (10, 3, 34, 7, 46), k=count):
            ink, body, label = maker()
            ink, body = ink.reduce(SIZE // SIDE), body.reduce(SIZE // SIDE)
            halo = body.filter(ImageFilter.BoxBlur(uniform(0.5, 3))).point(lambda v: 5 * v)
            layers.append(np.stack([np.asarray(layer) for layer in (ink, body, halo)]))
            labels.append(label)
        floors = np.stack([surround(floor(), faces) for _ in range(count // 4)])
        return Squares(torch.tensor(np.stack(layers)), torch.tensor(labels), torch.tensor(floors))

    @staticmethod
    def warp(sprites: Tensor, shapes: Tensor) -> Tensor:
        """Moves, scales and bends. Pieces bend most, since their designs differ most."""
        count = len(sprites)
        free = (shapes >= FIRST_PIECE).float().view(-1, 1, 1, 1)
        zoom = 1 + between(count, -0.04, 0.04) + free * between(count, -0.14, 0.36)
        stretch = 1 + between(count, -0.1, 0.1) + free * between(count, -0.1, 0.14)
        y, x = torch.meshgrid(*[torch.linspace(-1, 1, 6)] * 2, indexing="ij")
        turn = between(count, -0.05, 0.05)
        grid = torch.cat((x * zoom * stretch + y * turn, y * zoom - x * turn), 1)
        grid += torch.randn(count, 2, 1, 1) * 0.06
        grid += torch.randn(count, 2, 6, 1) * 0.03 * free * torch.stack((2 * x, x * 0 + 1))
        grid += torch.randn(count, 2, 6, 6) * (0.01 + 0.012 * free)
        grid = F.interpolate(grid, SIDE, mode="bilinear", align_corners=True).permute(0, 2, 3, 1)
        return F.grid_sample(sprites, grid, align_corners=True)

    def batch(self, count: int) -> tuple[Tensor, Tensor]:
        """Squares as the network takes them, with paper at 0.5 and ink at -0.5, and labels."""
        chosen = torch.randint(len(self.labels), (count,))
        labels = self.labels[chosen]
        ink, body, halo = self.warp(self.sprites[chosen] / 255, labels[:, 0]).split(1, 1)
        image = self.floors[torch.randint(len(self.floors), (count,))].unsqueeze(1) / 255
        tone = image.mean((2, 3), keepdim=True)
        dark = (tone < 0.5).float()
        white = (labels[:, 1] == 0).float().view(-1, 1, 1, 1)
        haloed = torch.maximum(sometimes(count, 0.3), dark * (1 - white) * sometimes(count, 0.9))
        cover = torch.lerp(body * torch.maximum(sometimes(count, 0.7), dark), halo, haloed)
        fill = 1 - between(count, 0, 0.45) * sometimes(count, 0.35)
        tint = between(count, 0, 0.35) * sometimes(count, 0.5) * tone
        reversed_out = dark * (labels[:, 0] == NUMBER).view(-1, 1, 1, 1) * sometimes(count, 0.6)
        image = torch.lerp(image, fill, cover * (1 - reversed_out))
        image = F.avg_pool2d(torch.lerp(image, torch.maximum(tint, reversed_out), ink), 2)
        for share in (0.6, 0.2):
            image = torch.lerp(image, soften(image), between(count, 0, 1) * sometimes(count, share))
        image = image.clamp(1e-3, 1) ** between(count, 0.75, 1.35)
        light = F.interpolate(torch.randn(count, 1, 2, 2), SIDE // 2, mode="bilinear")
        image = image * (1.08 - between(count, 0, 0.62) ** 2 + 0.04 * light)
        image += between(count, -0.1, 0.08) + torch.randn_like(image) * between(count, 0, 0.22) ** 2
        return image - 0.5, labels
