"""Makes endless labelled pictures of single squares, as scan cuts them from a board."""

import math
import random
from dataclasses import dataclass

import numpy as np
import sprites
import torch
import torch.nn.functional as F
from artwork import SIZE, Collection, load_figurines
from floors import SIDE, floor, surround
from PIL import ImageFilter
from sprites import ANY, COLOURED, EMPTY, FIRST_PIECE, NUMBER, SILHOUETTE, WALL
from torch import Tensor

TILE = SIDE // 2
SMOOTH, ROUGH, CLOSE_UP = range(3)  # Kinds of floor.

# JPEG's transform, for all blocks of a row at once.
COSINES = torch.cos(torch.outer(torch.arange(8.0), torch.arange(8) + 0.5) * math.pi / 8)
BLOCKS = torch.block_diag(*[F.normalize(COSINES)] * (TILE // 8))

# The greys at which each point of a dot screen turns black, from 0 to 1.
Y, X = torch.meshgrid(*[torch.arange(SIDE) * 2 * math.pi] * 2, indexing="ij")
SCREENS = torch.stack([0.5 + (torch.cos((X + Y) / period) + torch.cos((X - Y) / period)) / 4 for period in torch.linspace(3, 7, 32)])[:, None]


def between(count: int, low: float, high: float) -> Tensor:
    return torch.empty(count, 1, 1, 1).uniform_(low, high)


def sometimes(count: int, share: float | Tensor) -> Tensor:
    return (between(count, 0, 1) < share).float()


def soften(images: Tensor) -> Tensor:
    wide = F.pad(images, (1, 1, 1, 1), "replicate")
    rows = wide[..., :-2] + 2 * wide[..., 1:-1] + wide[..., 2:]
    return (rows[..., :-2, :] + 2 * rows[..., 1:-1, :] + rows[..., 2:, :]) / 16


def flag(truths: Tensor) -> Tensor:
    return truths.float().view(-1, 1, 1, 1)


def pick(pool: Tensor, count: int) -> Tensor:
    return pool[torch.randint(len(pool), (count,))]


def warp(layers: Tensor, shapes: Tensor) -> Tensor:
    """Moves, scales and bends. Pieces bend most, since their designs differ most."""
    count, free = len(layers), flag(shapes >= FIRST_PIECE)
    zoom = 1 + between(count, -0.04, 0.04) + free * between(count, -0.14, 0.26)
    stretch = 1 + between(count, -0.1, 0.1) + free * between(count, -0.1, 0.14)
    y, x = torch.meshgrid(*[torch.linspace(-1, 1, 6)] * 2, indexing="ij")
    turn = between(count, -0.05, 0.05)
    grid = torch.cat((x * zoom * stretch + y * turn, y * zoom - x * turn), 1)
    closer = 0.2 * free * sometimes(count, 0.12)  # A closer look at the head.
    grid = grid * (1 - closer) - torch.cat((0 * closer, 0.8 * closer), 1)
    grid += torch.randn(count, 2, 1, 1) * (0.075 - 0.015 * free)
    grid += torch.randn(count, 2, 6, 1) * 0.03 * free * torch.stack((2 * x, x * 0 + 1))
    grid += torch.randn(count, 2, 6, 6) * (0.01 + 0.01 * free)
    grid = F.interpolate(grid, SIDE, mode="bilinear", align_corners=True).permute(0, 2, 3, 1)
    return F.grid_sample(layers, grid, align_corners=True)


def legible(tone: Tensor) -> Tensor:
    """A grey for text that stands out from the floor's, on its darker or its lighter side."""
    lighter = tone < between(len(tone), 0.32, 0.66)
    weak = between(len(tone), 0, 1) ** 2
    return torch.where(lighter, 1 - weak * (0.7 - tone).clamp(0), weak * (tone - 0.3).clamp(0))


def paint(image: Tensor, rough: Tensor, layers: Tensor, labels: Tensor) -> Tensor:
    """Sets sprites on floors, and settles the colour in the labels of those that had none."""
    count, tone = len(image), image[..., 16:48, 16:48].mean((2, 3), keepdim=True)
    ink, body, halo = layers.split(1, 1)
    dark, black, coloured = flag(tone < 0.45), flag(labels[:, 1] == 1), flag(labels[:, 1] >= COLOURED)
    silhouette = flag(labels[:, 1] == SILHOUETTE)
    fill = 1 - between(count, 0, 0.4) * sometimes(count, 0.3)
    line = between(count, 0, 0.4) * sometimes(count, 0.5) * tone

    colour = between(count, 0.3, 1.1) - silhouette * between(count, 0, 0.35)
    away = torch.where(tone > between(count, 0.3, 0.8), tone - 0.23, tone + 0.23)
    colour = torch.where((colour - tone).abs() < 0.19, away, colour).clamp(0, 1)
    rim = colour * between(count, 0, 0.75)
    rim = torch.lerp(rim, colour, silhouette * sometimes(count, 0.2))
    rim = torch.lerp(rim, between(count, 0.6, 1), silhouette * flag(colour < 0.3) * sometimes(count, 0.3))
    fill, line = torch.lerp(fill, colour, coloured), torch.lerp(line, rim, coloured)
    labels[:, 1] = torch.where(coloured.flatten() > 0, (colour < between(count, 0.35, 0.65)).flatten(), labels[:, 1])

    # On a rough floor, text needs a clear space around it, and a piece at least hides what is behind.
    text = flag((labels[:, 0] < FIRST_PIECE) & (labels[:, 0] != WALL)) * flag((body - ink).amax((2, 3)) < 0.1)
    haloed = torch.maximum(sometimes(count, 0.12 + rough * (0.4 + 0.4 * text)), black * flag(tone < between(count, 0.3, 0.5)))
    solid = sometimes(count, 0.85 + rough + dark + coloured)
    cover = torch.lerp(body * solid, halo, haloed * (1 - coloured))
    bare = text * (1 - rough) * (1 - haloed)
    line = torch.lerp(line * (1 - 0.7 * rough), legible(tone), bare)
    return torch.lerp(torch.lerp(image, fill, cover * (1 - bare)), line, ink)


def compress(images: Tensor) -> Tensor:
    """As JPEG does. The pictures are no larger than a tile."""
    side = images.shape[-1]
    before = random.randint(0, min(7, TILE - side))
    padded = F.pad(images, (before, TILE - side - before) * 2, "replicate")
    step = between(len(images), 0.02, 0.45) ** 2 * (1 + (torch.arange(TILE) % 8 + torch.arange(TILE)[:, None] % 8) / 7)
    rounded = (BLOCKS @ padded @ BLOCKS.T / step).round() * step
    return (BLOCKS.T @ rounded @ BLOCKS)[..., before : before + side, before : before + side]


def reproduce(images: Tensor, inked: Tensor) -> Tensor:
    """Brings squares to a tile's size: blurred, photocopied, or by way of a coarse picture."""
    count = len(images)
    kind = random.random()
    if kind < 0.2:  # Ink spreads or breaks up, and greys are lost.
        grain = F.interpolate(torch.randn(count, 1, TILE, TILE), SIDE, mode="bilinear") * between(count, 0, 0.12)
        copied = torch.sigmoid((soften(images) + grain - between(count, 0.45, 0.7)) * between(count, 4, 12))
        contrast = images[..., 12:52, 12:52].flatten(1)
        images = torch.lerp(images, copied, inked * flag((contrast.amin(1) < 0.2) & (contrast.amax(1) > 0.85)))
    elif kind < 0.27 or kind > 0.95:  # The pieces go through the dot screen too, and their edges fray.
        dots = (soften(images) - pick(SCREENS, count) * between(count, 0.4, 0.9) - between(count, 0.15, 0.3)) * 8
        images = torch.lerp(images, torch.sigmoid(dots), inked * between(count, 0.3, 1))
    if kind < 0.1 or kind > 0.62:
        images = F.avg_pool2d(images, 2)
        for share in (0.55, 0.2):
            images = torch.lerp(images, soften(images), between(count, 0, 1) * sometimes(count, share))
        return images
    spread = soften(images).clamp(1e-3) ** between(count, 0.9, 1.9)
    small = F.interpolate(spread, random.randint(18, 30), mode="bilinear", antialias=random.random() < 0.5)
    small = compress(small + (small - soften(small)) * between(count, 0, 1.2))
    return F.interpolate(small, TILE, mode="bicubic")


def photograph(images: Tensor) -> Tensor:
    """Adds uneven light and noise, and puts paper at 0.5 and ink at -0.5."""
    count = len(images)
    images = images.clamp(1e-3, 1.05) ** between(count, 0.75, 1.35)
    light = F.interpolate(torch.randn(count, 1, 2, 2), TILE, mode="bilinear")
    images = images * (1.08 - between(count, 0, 0.55) ** 2 + 0.04 * light)
    images += between(count, -0.1, 0.08) + torch.randn_like(images) * between(count, 0, 0.2) ** 2
    return images.clamp(-0.05, 1.15) - 0.5


@dataclass
class Squares:
    sprites: Tensor  # Ink, body and halo.
    labels: Tensor
    floors: Tensor  # By kind.
    marks: Tensor  # What may be written in the corners.
    places: Tensor  # Of the number among each of those.

    @staticmethod
    def make(collection: Collection, count: int) -> "Squares":
        loaded = {path: load_figurines(path) for path in set(collection.figurines)}
        sets, faces = [loaded[path] for path in collection.figurines], collection.typefaces
        makers = {
            sprites.nothing: 17,
            sprites.wall: 2,
            sprites.chessman: 17,
            lambda: sprites.number(faces): 22,
            lambda: sprites.strange(sets, faces): 4,
            lambda: sprites.piece(sets, faces): 44,
        }
        layers, labels = [], []
        for maker in random.choices(list(makers), list(makers.values()), k=count):
            ink, body, label = maker()
            ink, body = ink.reduce(SIZE // SIDE), body.reduce(SIZE // SIDE)
            halo = body.filter(ImageFilter.BoxBlur(random.uniform(0.5, 3.5))).point(lambda v: 5 * v)
            layers.append(np.stack([np.asarray(layer) for layer in (ink, body, halo)]))
            labels.append((*label, ANY))
        floors = [[surround(floor(kind == ROUGH), kind == CLOSE_UP) for _ in range(count // 8)] for kind in range(3)]
        marks, places = zip(*(sprites.corner_marks(faces) for _ in range(count // 6)))
        return Squares(*(torch.tensor(np.array(part)) for part in (layers, labels, floors, marks, np.float32(places))))

    def batch(self, count: int) -> tuple[Tensor, Tensor, Tensor]:
        """Squares as the network takes them, their labels, and the places of corner numbers."""
        chosen = torch.randint(len(self.labels), (count,))
        labels = self.labels[chosen]
        empty, number = labels[:, 0] == EMPTY, labels[:, 0] == NUMBER
        # Tinted pieces are not printed on hatching, where they could not be made out.
        rough = (torch.rand(count) < 0.4 - 0.2 * number) & (labels[:, 1] < COLOURED)
        kinds = torch.where(rough, ROUGH, torch.where(number & (torch.rand(count) < 0.3), CLOSE_UP, SMOOTH))
        image = self.floors[kinds, torch.randint(self.floors.shape[1], (count,))].unsqueeze(1) / 255
        tone = image[..., 16:48, 16:48].mean((2, 3), keepdim=True)

        # What is printed on the back of the page shows through, mirrored and faint.
        behind = pick(self.sprites, count)[:, :1].flip(3).roll((random.randint(-20, 20), random.randint(-20, 20)), (2, 3))
        image *= 1 - soften(behind / 255) * between(count, 0.03, 0.2) * sometimes(count, 0.2)

        marked = (torch.rand(count) < 0.3 + 0.35 * empty + 0.15 * number) & (kinds == SMOOTH)
        which = torch.randint(len(self.marks), (count,))
        image = torch.lerp(image, legible(tone), self.marks[which].unsqueeze(1) / 255 * flag(marked))
        places = self.places[which] * (marked & empty)[:, None]
        labels[:, -1] = torch.where(empty, places[:, 2] > 0, ANY)

        inked = flag(~marked & (labels[:, 1] < COLOURED))
        image = paint(image, flag(rough), warp(self.sprites[chosen] / 255, labels[:, 0]), labels)
        parts = zip(image.split(16), inked.split(16))
        return photograph(torch.cat([reproduce(*part) for part in parts])), labels, places
