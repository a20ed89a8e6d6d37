"""usage: shipped_variants.py OUT.c BUILT-IN.yaml SHIPPED.yaml

Writes the variants as the lines of formats/variant_line.h, since the module has no YAML reader.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import]


def entries(definition: dict[str, Any], prefix: str = "") -> Iterator[str]:
    for key, value in definition.items():
        if isinstance(value, dict):
            yield from entries(value, f"{prefix}{key}.")
        elif key != "note":
            yield f"{prefix}{key}={value};"


def rows(path: str, built_in: bool) -> Iterator[str]:
    variants = yaml.load(Path(path).read_text(encoding="utf-8"), yaml.BaseLoader)["variants"]
    for name, definition in variants.items():
        line = " ".join([name, *entries(definition)])
        yield f"    {{{json.dumps(line)}, {json.dumps(built_in)}}},\n"


out, built_in, shipped = sys.argv[1:]
head = '#include "engine/web/module/stand_ins.h"\nconst struct variant_source VARIANT_SOURCES[] = {\n'
Path(out).write_text("".join([head, *rows(built_in, True), *rows(shipped, False), "    {0},\n};\n"]))
