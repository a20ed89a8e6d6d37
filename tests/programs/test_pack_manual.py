"""A second reader of packs, written from rexsolus-pack(5), must agree with ours."""

import io
import os
import re
import struct
import subprocess
import unittest
import zlib
from collections.abc import Iterator
from pathlib import Path

REXSOLUS = Path(os.environ["BUILD"]).resolve() / "rexsolus"
SAMPLE = Path(os.environ["SOURCE"]) / "tests/formats/version-1/sample.rxp"
Square = tuple[int, int]


def varint(column: io.BytesIO) -> int:
    byte = column.read(1)[0]
    return byte if byte < 128 else byte - 128 + (varint(column) << 7)


def string(column: io.BytesIO) -> str:
    return b"".join(iter(lambda: column.read(1), b"\0")).decode()


def name(square: Square) -> str:
    return f"{chr(97 + square[0])}{square[1] + 1}"


class Block:
    def __init__(self, data: bytes) -> None:
        stream = io.BytesIO(data)
        lengths = [varint(stream) for _ in range(varint(stream))]
        self.columns = [io.BytesIO(stream.read(length)) for length in lengths + [0] * (42 - len(lengths))]
        self.shapes: list[tuple] = []
        self.texts: list[list[str]] = [[] for _ in range(16)]
        self.serials: dict[int, tuple[str, int]] = {}
        self.files = self.ranks = 0

    def map(self, column: int) -> dict[Square, int]:
        count = self.files * self.ranks
        bits = int.from_bytes(self.columns[column].read((count + 7) // 8), "little")
        return {divmod(i, self.ranks): self.columns[column + 1].read(1)[0] for i in range(count) if bits >> i & 1}

    def fen(self, cells: dict[Square, int]) -> str:
        rows = ("".join(chr(cells.get((f, r), 46)) for f in range(self.files)) for r in reversed(range(self.ranks)))
        return re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(rows))

    def captures(self, board: dict[Square, int]) -> str:
        squares = [square for square, cell in board.items() if cell != ord("*")]
        left, moves = self.columns[6].read(1)[0], []
        while len(squares) > left:
            a, b = self.columns[7].read(2) if len(squares) > 16 else divmod(self.columns[7].read(1)[0], 16)
            moves.append(f"{name(squares.pop(a))}x{name(squares[b])}")
        return " ".join(moves)

    def value(self, slot: int, board: dict[Square, int]) -> str:
        code, data = varint(self.columns[10 + 2 * slot]), self.columns[11 + 2 * slot]
        if code < 2:
            step = varint(data) if code else 2
            prefix, number = self.serials[slot]
            self.serials[slot] = prefix, number + (-(step + 1) // 2 if step % 2 else step // 2)
            return prefix + str(self.serials[slot][1])
        if code == 2:
            text = string(data)
            self.texts[slot].append(text)
            if digits := re.search(r"[0-9]{1,18}\Z", text):
                self.serials[slot] = text[: -len(str(int(digits[0])))], int(digits[0])
            return text
        if code < 5:
            return self.captures(board) if code == 3 else self.fen(self.map(8))
        return self.texts[slot][code - 5]

    def puzzle(self) -> dict[str, str]:
        number, shapes = varint(self.columns[0]), self.columns[1]
        if number == len(self.shapes):
            start = string(shapes), *shapes.read(3)
            self.shapes.append((*start, [(shapes.read(1)[0] % 128, string(shapes)) for _ in range(varint(shapes))]))
        variant, self.files, self.ranks, flags, keys = self.shapes[number]
        board = self.map(2)
        puzzle = {"": self.fen(board), "variant": variant}
        for flag, key in ((1, "targets"), (2, "capturesleft")):
            if flags & flag:
                numbers = sorted(self.map(4).items(), key=lambda item: item[0][::-1])
                puzzle[key] = " ".join(f"{name(square)}={(byte ^ 128) - 128}" for square, byte in numbers)
        return puzzle | {key: self.value(slot, board) for slot, key in [(0, "id"), *keys]}


def part(stream: io.BytesIO, size: int) -> bytes:
    data = stream.read(size)
    assert stream.read(4) == zlib.crc32(data).to_bytes(4, "little")
    return data


def read_pack(data: bytes) -> Iterator[dict[str, str]]:
    stream = io.BytesIO(data)
    magic, version, _, blocks, stored, size = struct.unpack("<8sIQIII", part(stream, 32))
    assert (magic, version) == (b"\x89RXP\r\n\x1a\n", 1)
    assert len(zlib.decompress(part(stream, stored), -15)) == size
    for whole, count in struct.iter_unpack("<II", part(stream, 8 * blocks)):
        block = Block(zlib.decompress(part(stream, whole - 4)[24:], -15))
        yield from (block.puzzle() for _ in range(count))
        assert not any(column.read() for column in block.columns)
    assert not stream.read()


def convert(*words: object, given: str = "") -> bytes:
    return subprocess.run([REXSOLUS, "convert", *words], input=given.encode(), capture_output=True, check=True).stdout


class Manual(unittest.TestCase):
    def test_version_1(self) -> None:
        puzzles = list(read_pack(SAMPLE.read_bytes()))
        self.assertEqual([puzzle["id"] for puzzle in puzzles], ["007", "008", "set-20", "set-12"])
        self.assertEqual((puzzles[1]["capturesleft"], puzzles[2]["targets"]), ("a1=0", "a1=1 b2=-1"))

    def test_both_readers_agree(self) -> None:
        lines = "".join(
            f'PPPPPPPPPPPP/QQQQQQQ*4 id {i:04}; Variant ranger; n {i * 37 % 500}; Solution "l2xa1 b1xk2 a2xb2 c1xd1 e1xf1";\n'
            for i in range(5000)
        )
        inputs = ("solitaire", "solo", "ranger", "chedoku", "-")
        expected = [
            {"": line.split()[0]}
            | {key.lower(): re.sub(r"\\(.)", lambda c: c[1].replace("n", "\n"), value) for key, value in pairs}
            for line in convert(*inputs, "--to", "fen", given=lines).decode().splitlines()
            if not line.startswith("#") and (pairs := re.findall(r'(\S+) "((?:[^"\\]|\\.)*)";', line))
        ]
        self.assertGreater(len(expected), 5000)
        self.assertTrue(list(read_pack(convert(*inputs, "--to", "pack", given=lines))) == expected)


if __name__ == "__main__":
    unittest.main()
