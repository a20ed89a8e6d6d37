"""usage: embed.py OUT.c NAME FILE...

Writes files into C source, as the array NAME of struct embedded_file and its length NAME_COUNT.
"""

import sys
from pathlib import Path


def byte_rows(data: bytes) -> str:
    """The bytes as C numbers, with a closing zero so that text can be read as a string."""
    numbers = [str(byte) for byte in data + b"\0"]
    return ",\n".join(",".join(numbers[at : at + 32]) for at in range(0, len(numbers), 32))


def source(name: str, paths: list[Path]) -> str:
    lines = ['#include "puzzles/base/embedded_file.h"']
    rows = []
    for index, path in enumerate(paths):
        lines.append(f"static const unsigned char FILE_{index}[] = {{{byte_rows(path.read_bytes())}}};")
        rows.append(f'{{"{path.stem}", FILE_{index}, sizeof FILE_{index} - 1}},')
    lines += [f"const struct embedded_file {name}[] = {{", *rows, "};"]
    lines.append(f"const size_t {name}_COUNT = {len(paths)};")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(source(sys.argv[2], [Path(path) for path in sys.argv[3:]]))
