"""Reads printed booklets with Poppler and an XML parser."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

REXSOLUS = str(Path(os.environ["BUILD"]).resolve() / "rexsolus")
SMALL = {"board": "2Q1/1B2/4/P1N1", "variant": "solitaire"}
CORNER = {"board": "8/8/8/8/8/8/8/K7", "variant": "chedoku", "targets": {"g8": 1, "g7": 1, "h7": 1}}
WIDE = {"board": "C11/3*8/1R10/12/12/12/12/12/12/12", "variant": "plain"}
PLAIN = {"plain": {"extends": "ranger", "pieces": {"C": {"name": "wildebeest", "moves": "NC"}}}}


def tool(*words):
    return subprocess.run([str(word) for word in words], check=True, capture_output=True).stdout


class Booklets(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def printed(self, puzzles, *options, name="out.pdf", env=None, **header):
        source = self.folder / "in.yaml"
        source.write_text(json.dumps({**header, "variants": PLAIN, "puzzles": puzzles}, ensure_ascii=False), "utf-8")
        command = [REXSOLUS, "print", source, "--from", "yaml", "-o", self.folder / name, *options]
        done = subprocess.run(command, capture_output=True, text=True, env={**os.environ, **(env or {})})
        self.assertEqual(done.returncode, 0, done.stderr)
        self.warnings = done.stderr
        return self.folder / name

    def pages(self, pdf):
        return [" ".join(page.split()) for page in tool("pdftotext", "-raw", pdf, "-").decode().split("\f")[:-1]]

    def words(self, pdf):
        """Each word with its page and its box."""
        root = ET.fromstring(tool("pdftotext", "-bbox", pdf, "-"))
        return [
            (word.text, number, *(float(word.get(key)) for key in ("xMin", "yMin", "xMax", "yMax")))
            for number, page in enumerate(root.iterfind(".//{*}page"))
            for word in page
        ]

    def test_worked_solutions_come_only_when_asked_for(self):
        self.assertNotIn("Worked", " ".join(self.pages(self.printed([SMALL, CORNER]))))
        last = self.pages(self.printed([SMALL, CORNER], "--worked"))[-1]
        self.assertRegex(last, "Worked solutions.*Puzzle 1.*After c4xc1, the bishop on b3.*Puzzle 2.*Only on h8")

    def test_sections_in_order(self):
        title, puzzles, hints, solutions = self.pages(self.printed([SMALL], title="First steps", author="A. Setter"))
        for part in "First steps", "A. Setter", "How to play Solitaire", "Hints on page 3", "Solutions on page 4":
            self.assertIn(part, title)
        self.assertNotIn("×", puzzles + hints)
        self.assertRegex(hints, "to move 1 queen .* captured 1 bishop .* left 1 knight")
        self.assertIn("c4×b3 c1×b3 b3×a1", solutions)

    def test_threat_hints_lead_to_the_solution(self):
        (hints,) = self.pages(self.printed([CORNER], "--only", "hints"))
        self.assertRegex(hints, "1 h-file .* 1 on h8")

    def test_a_wrong_stored_solution_is_replaced(self):
        (page,) = self.pages(self.printed([{**SMALL, "solution": "c4xc1"}], "--only", "solutions"))
        self.assertIn("[bad-solution]", self.warnings)
        self.assertIn("c4×b3 c1×b3 b3×a1", page)

    def test_pages_and_paper(self):
        for puzzle, options, count in (
            (SMALL, [], 2),
            (CORNER, [], 4),
            (SMALL, ["--cards"], 3),
            (WIDE, ["--cards"], 6),
            (SMALL, ["--per-page", "2"], 12),
            (SMALL, ["--page", "2"], 1),
        ):
            self.assertEqual(len(self.pages(self.printed([puzzle] * 24, "--only", "puzzles", *options))), count)
        self.assertIn(b"(A4)", tool("pdfinfo", self.printed([SMALL])))
        self.assertIn(b"(letter)", tool("pdfinfo", self.printed([SMALL], "--paper", "letter")))

    def test_no_hint_is_next_to_the_following_one(self):
        for count in 4, 11, 60:
            words = self.words(self.printed([SMALL] * count, "--only", "hints", "--page", "1"))
            rows = {}
            for (text, _, _, y, _, _), following in zip(words, words[1:]):
                if following[0] == "queen":
                    rows[int(text)] = y
            self.assertEqual(sorted(rows), list(range(1, count + 1)))
            for number in range(1, count):
                self.assertGreater(abs(rows[number] - rows[number + 1]), 35)

    def test_long_text_is_whole_and_on_the_page(self):
        note = " ".join(f"w{number}x" for number in range(6000))
        title = "An endless title " * 12 + "fin"
        puzzles = [{**SMALL, "note": note}, {**WIDE, "title": title}, {**CORNER, "note": "m" * 900}]
        for options in [], ["--cards"], ["--per-page", "12", "--paper", "letter"]:
            pdf = self.printed(puzzles, *options)
            text = " ".join(self.pages(pdf))
            self.assertEqual(set(re.findall(r"w\d+x", text)), set(note.split()))
            self.assertIn(title, text)
            self.assertIn("Wildebeest", text)
            height = 792 if "letter" in options else 842
            for word, _, left, top, right, bottom in self.words(pdf):
                self.assertTrue(left > 18 and top > 18 and right < 590 and bottom < height - 18, word)

    def test_text_stays_text(self):
        title = "<b>Ёж & Ωμέγα</b> (%s) \\"
        pdf = self.printed([{**SMALL, "note": "bell\a here"}], title=title)
        self.assertIn(title.replace(" ", ""), self.pages(pdf)[0].replace(" ", ""))  # It may wrap anywhere.
        self.assertIn("bell here", self.pages(pdf)[1])
        self.assertIn(title, tool("pdfinfo", pdf).decode())

    def test_svg_stacks_its_pages(self):
        for options, pages in ([], 4), (["--page", "2"], 1):
            root = ET.parse(self.printed([SMALL], "--paper", "letter", *options, name="out.svg", title="<&]]>")).getroot()
            self.assertEqual(root.get("viewBox").split(), ["0", "0", "612", str(pages * 804 - 12)])
            self.assertIsNone(root.find(".//{*}image"))

    def test_monochrome_has_no_colour(self):
        def colours(*options):
            svg = self.printed([SMALL, CORNER, WIDE], *options, name="out.svg").read_text()
            return [rgb for rgb in re.findall(r"rgb\((.*?)\)", svg) if len(set(rgb.replace(" ", "").split(","))) > 1]

        self.assertTrue(colours())
        self.assertFalse(colours("--monochrome"))

    def test_same_bytes_at_another_time_and_place(self):
        names = "out.pdf", "out.svg"
        first = [self.printed([SMALL, CORNER, WIDE], name=name).read_bytes() for name in names]
        time.sleep(1.1)
        env = {"TZ": "Asia/Tokyo", "LANG": "ja_JP.UTF-8"}
        self.assertTrue(first == [self.printed([SMALL, CORNER, WIDE], name=name, env=env).read_bytes() for name in names])


if __name__ == "__main__":
    built = b"cannot print" not in subprocess.run([REXSOLUS, "print"], capture_output=True).stderr
    if not (built and shutil.which("pdftotext") and shutil.which("pdfinfo")):
        sys.exit(77)
    unittest.main()
