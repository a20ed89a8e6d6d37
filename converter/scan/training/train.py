#!/usr/bin/python3
"""Trains the network that reads a square, and writes its weights: train.py OUT.bin

STEPS sets the length of the run.

The file holds, for each layer and each of its outputs, a scale and a bias (little-endian 32-bit
integers, in units of 2^-24) and then one signed byte for each weight, by row, column and channel.
"""

import os
import random
import struct
import sys
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from artwork import TRAINING, TUNING
from sprites import ANY, HEADS, PLACE
from squares import Squares
from torch import Tensor, nn

SEED = 1
SPRITES = 100_000
STEPS = int(os.environ.get("STEPS", "15000"))
BATCH = 256
RATE = 4e-3
WARM_UP = 100  # Steps.
UNIT = 1 << 24
PLACE_SCALE = 8  # As in cnn.c.


def convolution(inputs: int, outputs: int, pool: bool) -> list[nn.Module]:
    layers = [nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)]
    return layers + [nn.MaxPool2d(2)] * pool + [nn.BatchNorm2d(outputs), nn.ReLU(True)]


def network() -> nn.Sequential:
    """The layers of converter/scan/recognize/cnn.c."""
    return nn.Sequential(
        *convolution(1, 16, True),
        *convolution(16, 32, True),
        *convolution(32, 64, False),
        *convolution(64, 96, True),
        *convolution(96, 96, False),
        nn.Conv2d(96, 128, 4, bias=False),
        nn.BatchNorm2d(128),
        nn.ReLU(True),
        nn.Conv2d(128, sum(HEADS) + PLACE, 1),
        nn.Flatten(),
    ).to(memory_format=torch.channels_last)  # type: ignore[call-overload]


def loss_of(answers: Tensor, labels: Tensor, places: Tensor) -> Tensor:
    """A little smoothing keeps the network from being certain of artwork that it has never seen."""
    *heads, place = answers.split((*HEADS, PLACE), 1)
    losses = [F.cross_entropy(a, b, ignore_index=ANY, reduction="sum", label_smoothing=0.002) for a, b in zip(heads, labels.T)]
    misplaced = F.smooth_l1_loss(place, PLACE_SCALE * places, reduction="none", beta=0.3)
    return (torch.stack(losses).sum() + misplaced[places[:, 2] > 0].sum()) / BATCH


def report(model: nn.Sequential, name: str, squares: Squares) -> None:
    wrong, asked = torch.zeros(len(HEADS)), torch.zeros(len(HEADS))
    with torch.no_grad():
        for _ in range(40):
            images, labels, _ = squares.batch(100)
            guesses = torch.stack([head.argmax(1) for head in model(images)[:, :-PLACE].split(HEADS, 1)], 1)
            wrong += ((guesses != labels) & (labels != ANY)).sum(0)
            asked += (labels != ANY).sum(0)
    print(name, "errors by head:", " ".join(f"{share:.2%}" for share in wrong / asked))


def as_matrix(filters: Tensor) -> Tensor:
    """A view with a row for each filter."""
    return filters.permute(0, 2, 3, 1).view(len(filters), -1)


def export(model: nn.Sequential) -> bytes:
    """Folds each normalisation into the layer before it, and rounds the weights to bytes."""
    layers: list[tuple[Tensor, Tensor | None]] = []
    for module in model:
        if isinstance(module, nn.Conv2d):
            layers.append((as_matrix(module.weight), module.bias))
        elif isinstance(module, nn.BatchNorm2d):
            assert module.running_var is not None and module.running_mean is not None
            gain = module.weight / (module.running_var + module.eps).sqrt()
            layers[-1] = (layers[-1][0] * gain[:, None], module.bias - module.running_mean * gain)
    out = bytearray()
    for weights, biases in layers:
        assert biases is not None
        for row, bias in zip(weights.detach().numpy(), biases.tolist()):
            scale = max(1, round(float(abs(row).max()) / 127 * UNIT))
            out += struct.pack("<ii", scale, round(bias * UNIT))
            out += np.round(row * UNIT / scale).clip(-127, 127).astype(np.int8).tobytes()
    return bytes(out)


def train(model: nn.Sequential, squares: Squares) -> None:
    """Muon moves the inner layers' filters, which it takes as matrices, and AdamW moves the rest."""
    inner = [module.weight for module in model if isinstance(module, nn.Conv2d)][1:-1]
    matrices = [as_matrix(filters.data) for filters in inner]
    rest = [part for part in model.parameters() if all(part is not filters for filters in inner)]
    optimizers = (
        torch.optim.Muon(matrices, RATE, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, RATE, weight_decay=0.01, fused=True),
    )
    recent = 0.0
    for step in range(1, STEPS + 1):
        images, labels, places = squares.batch(BATCH)
        with torch.autocast("cpu", torch.bfloat16):
            answers = model(images)
        loss = loss_of(answers.float(), labels, places)
        model.zero_grad()
        loss.backward()
        for matrix, filters in zip(matrices, inner):
            matrix.grad = as_matrix(filters.grad)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = RATE * min(step / WARM_UP, 1 - step / STEPS)
            optimizer.step()
        for module in model:  # Only a positive gain can be moved in front of the pooling.
            if isinstance(module, nn.BatchNorm2d):
                module.weight.data.clamp_(min=1e-3)
        recent += loss.item()
        if step % 500 == 0:
            print(f"step {step}: loss {recent / 500:.4f}", flush=True)
            recent = 0.0


def main(path: Path) -> None:
    random.seed(SEED)
    np.random.seed(SEED)
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    squares, model = Squares.make(TRAINING, SPRITES), network()
    train(model, squares)
    model.eval()
    report(model, "training", squares)
    report(model, "tuning", Squares.make(TUNING, 3000))
    path.write_bytes(export(model))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
