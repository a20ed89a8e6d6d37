"""Holds the JSON Schema, and the YAML that we write, to a real validator and another YAML reader."""

import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

try:
    import jsonschema
    import yaml
except ImportError:
    print("needs python3-jsonschema and python3-yaml")
    sys.exit(77)

SOURCE = Path(os.environ["SOURCE"])
REXSOLUS = Path(os.environ["BUILD"]).resolve() / "rexsolus"
SCHEMA = json.loads((SOURCE / "packaging/rexsolus.schema.json").read_text("utf-8"))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
BOARD = "2Q1/1B2/4/P1N1"

BAD = [
    "title: Nothing else",
    "puzzles: []",
    f"puzzles: {{board: {BOARD}}}",
    "puzzles: [{id: 1}]",
    f"puzzles: [{{id: [1], board: {BOARD}}}]",
    f"puzzles: [{{board: {BOARD}, variant: two words}}]",
    f"puzzles: [{{board: {BOARD}, hints: {{first: queen}}}}]",
    "puzzles: [{variant: chedoku, pieces: K, targets: {m1: 1}}]",
    "puzzles: [{variant: chedoku, pieces: K, targets: {b2: 100}}]",
    "puzzles: [{variant: chedoku, pieces: K 2, targets: {b2: 1}}]",
    "puzzles: [{variant: solo, board: Ka1 Rb1, captures-left: {a1: -1}}]",
    "variants: {v: {board: 4x4}}",
    "variants: {v: {kind: mate}}",
    "variants: {v: {extends: solo, board: 13x4}}",
    "variants: {v: {extends: solo, capture-limit: 0}}",
    "variants: {v: {extends: solo, capture-limt: 2}}",
    "variants: {v: {extends: solo, pieces: {CC: C}}}",
    "variants: {v: {extends: solo, pieces: {C: {move: C}}}}",
    "variants: {v: {extends: chedoku, count-occupied: maybe}}",
]

VALUES = """[no, "no", 007, "007", 3, "3", 1.10, "1.10", 1e3, "1e3", ~, "~", true, "true", 12:30, "12:30", 0x1F, "0x1F",
  2026-02-28, "2026-02-28", "2026-02-30", "", " a ", "a: b", "a #b", "[a]", "=", "<<", "a\\n", "a\\n\\nb", "\\e\\t\\L\\N", é♞, "- a", ".5", "a?b"]"""


def rexsolus(*words: str, given: bytes) -> subprocess.CompletedProcess:
    return subprocess.run([REXSOLUS, *words], input=given, capture_output=True, check=False)


class Schema(unittest.TestCase):
    def test_the_schema_is_one(self) -> None:
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_our_files_pass(self) -> None:
        paths = [*SOURCE.glob("puzzles/*/*.yaml"), SOURCE / "tests/formats/version-1/sample.yaml"]
        self.assertGreater(len(paths), 6)
        for path in paths:
            with self.subTest(path.name):
                VALIDATOR.validate(yaml.safe_load(path.read_bytes()))

    def test_the_schema_and_the_program_refuse_the_same(self) -> None:
        for text in BAD:
            with self.subTest(text):
                self.assertFalse(VALIDATOR.is_valid(yaml.safe_load(text)))
                self.assertEqual(rexsolus("check", "-", "--from", "yaml", given=text.encode()).returncode, 1)

    def test_values_keep_their_types_through_every_format(self) -> None:
        items = yaml.compose(VALUES).value
        spellings = [VALUES[item.start_mark.index : item.end_mark.index] for item in items]
        text = f"puzzles:\n- board: {BOARD}\n  all: {VALUES.replace(chr(10), '')}\n"
        text += "".join(f"  k{i}: {spelling}\n" for i, spelling in enumerate(spellings))
        data = text.encode()
        for name in ("fen", "pack", "yaml"):
            data = rexsolus("convert", "-", "--to", name, given=data).stdout
        before, after = (yaml.safe_load(source)["puzzles"][0] for source in (text, data))
        for key in before.keys() - {"board"}:
            # A null value is the same as no key.
            self.assertEqual(repr(after.get(key)), repr(before[key]))
            self.assertEqual(key in after, before[key] is not None)


if __name__ == "__main__":
    unittest.main()
