"""Has scan and --solutions read PDFs, folders and captions, with the real Poppler and Tesseract."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

REXSOLUS = str(Path(os.environ["BUILD"]).resolve() / "rexsolus")
BOARDS = ["2Q1/1B2/4/P1N1", "4/1R1B/4/4", "4/4/1Q2/N3", "4/4/1K2/P3"]
PACK = """title: Odds & ends
puzzles:
  - {id: 7, level: tricky, title: "Café (100%) <b>", board: 2Q1/1B2/4/P1N1, note: Not a title}
  - {id: corner, variant: chedoku, level: 3, board: 8/8/8/8/8/8/8/K7, targets: {g8: 1, g7: 1, h7: 1}}
  - {id: 2, title: A title that is far too long to stand in the caption above its board, board: 4/1R1B/4/4}
  - {id: 30, variant: melee, to-move: black, board: 8/8/8/8/8/8/8/R6r}
"""


def puzzles(fen):
    """Each puzzle's board and opcodes."""
    lines = (line for line in fen.splitlines() if not line.startswith("#"))
    return [{"board": " ".join(line.split()[:2]), **dict(re.findall(r'(\w+) "(.*?)";', line))} for line in lines]


def make_pdf(pages, size=(400, 400), extra="", page_extra=""):
    """Pages are lists of (x, y, type size, text), and of (x, y, greys) for pictures 120 points wide."""
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"]
    kids = []
    for page in pages:
        drawing, pictures = "", ""
        for x, y, *item in page:
            if len(item) == 2:
                drawing += f"BT /F {item[0]} Tf {x} {size[1] - y} Td ({item[1]}) Tj ET\n"
                continue
            data = zlib.compress(item[0]).decode("latin-1")
            objects.append("<</Subtype/Image/Width 240/Height 240/ColorSpace/DeviceGray/BitsPerComponent 8"
                           f"/Filter/FlateDecode/Length {len(data)}>>stream\n{data}\nendstream")
            pictures += f"/I{len(objects)} {len(objects)} 0 R"
            drawing += f"q 120 0 0 120 {x} {size[1] - y - 120} cm /I{len(objects)} Do Q\n"
        objects.append(f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream")
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {size[0]} {size[1]}]/Contents {len(objects)} 0 R"
                       f"{page_extra}/Resources<</Font<</F 3 0 R>>/XObject<<{pictures}>>>>>>")
        kids.append(f"{len(objects)} 0 R")
    objects[1] = f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>"
    text, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    trailer = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R{extra}>>\nstartxref\n{len(text)}\n%%EOF\n"
    return (text + table + trailer).encode("latin-1")


class Sources(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        command = [REXSOLUS, "print", "--size", "240", "--to", "png", "--fen"]
        cls.pngs = [subprocess.check_output([*command, board]) for board in BOARDS]
        cls.greys = [subprocess.check_output(["convert", "-", "-colorspace", "gray", "-depth", "8", "gray:-"], input=png) for png in cls.pngs]

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, data):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())

    def tool(self, *words):
        subprocess.run(words, cwd=self.folder, check=True)

    def rexsolus(self, *words, status=0, path=None, piped=None):
        environment = {**os.environ, "PATH": os.environ["PATH"] if path is None else path}
        done = subprocess.run([REXSOLUS, *words], cwd=self.folder, capture_output=True, env=environment, input=piped)
        self.said = done.stderr.decode()
        self.assertEqual(done.returncode, status, self.said)
        return done.stdout.decode()

    def scan(self, *words, **options):
        return puzzles(self.rexsolus("scan", "--to", "fen", *words, **options))

    def labels(self, *words, **options):
        return [(p["id"], p.get("Level"), p.get("Title")) for p in self.scan(*words, **options)]

    def square_of_four(self, captions, offset):
        """Two rows of two boards. A caption's lines start `offset` points below its board's top."""
        page = []
        for index, caption in enumerate(captions):
            x, y = 50 + index % 2 * 170, 60 + index // 2 * 160
            page.append((x, y, self.greys[index]))
            page += [(x + 10, y + offset + 11 * row, 9, line) for row, line in enumerate(caption.splitlines())]
        return page

    def test_our_booklet_comes_back_whole(self):
        self.write("pack.yaml", PACK)
        wanted = puzzles(self.rexsolus("convert", "pack.yaml", "--to", "fen"))
        del wanted[0]["Note"]
        for layout in [], ["--cards", "--paper", "letter"]:
            self.rexsolus("print", "pack.yaml", "-o", "book.pdf", *layout)
            fen = self.rexsolus("scan", "book.pdf", "--to", "fen", "--strict")
            self.assertEqual(puzzles(fen), wanted)
            self.assertIn("title: Odds & ends", fen)

    def test_our_booklet_saved_again_goes_by_its_text_and_gives_its_solutions(self):
        self.write("pack.fen", f'{BOARDS[0]} w - - id "9"; Level "expert"; Title "A shy king"; Solution "c4xb3 c1xb3 b3xa1";\n'
                               f'{BOARDS[1]} w - - id "10"; Level "2"; Solution "b3xd3";\n')
        self.rexsolus("print", "pack.fen", "-o", "ours.pdf", "--cards")
        self.tool("pdftocairo", "-pdf", "ours.pdf", "book.pdf")
        self.assertEqual(self.scan("book.pdf", "--solutions", "book.pdf", "--strict"),
                         puzzles(self.rexsolus("convert", "pack.fen", "--to", "fen")))
        self.write("bare.fen", f'{BOARDS[1]} w - - id "10";')
        self.assertEqual(puzzles(self.rexsolus("convert", "bare.fen", "--solutions", "ours.pdf", "--to", "fen"))[0]["Solution"], "b3xd3")

    def test_captions_above_and_below(self):
        captions = ["Beginner 11", "No. 12: The fork\nAdvanced", "Puzzle 13\nTwo by two", "14. Hard to see"]
        wanted = [("11", "beginner", None), ("12", "advanced", "The fork"), ("13", None, "Two by two"), ("14", None, "Hard to see")]
        for offset, turn in (-10, 0), (130, 0), (130, 90):
            page = self.square_of_four(captions, offset) + [(195, 392, 9, "5")]
            self.write("book.pdf", make_pdf([page], page_extra=f"/Rotate {turn}"))
            self.assertEqual(self.labels("book.pdf"), wanted, (offset, turn))
        self.assertEqual(self.labels("book.pdf", "--no-captions"), [(str(n), None, None) for n in (1, 2, 3, 4)])

    def test_headings_give_levels_and_set_rules_and_solutions_apart(self):
        rules = [(40, 30, 16, "How to play"), (40, 50, 9, "Each move must take a piece."), (50, 120, self.greys[3])]
        pages = [[(40, 30, 16, name), *self.square_of_four(["1", "2"], 0)] for name in ("Beginner", "Expert", "Solutions")]
        answers = [(40, 30 + 12 * row, 9, line) for row, line in enumerate(["Expert 2: b3-d3", "Beginner 1: c4-b3 c1-b3 b3-a1"])]
        self.write("book.pdf", make_pdf([rules, *pages, answers]))
        read = self.scan("book.pdf", "--solutions", "book.pdf")
        self.assertEqual([(p["id"], p["Level"], p.get("Solution")) for p in read],
                         [("beginner-1", "beginner", "c4xb3 c1xb3 b3xa1"), ("beginner-2", "beginner", None),
                          ("expert-1", "expert", None), ("expert-2", "expert", "b3xd3")])
        self.assertIn("3 boards, from page 1 on, are passed over", self.said)

    def test_a_level_may_follow_its_noun(self):
        captions = ["No. 1\nDifficulty: expert", "No. 2\nLevel: easy", "No. 3\nDifficulty 7", "No. 4\nLevel ground"]
        self.write("book.pdf", make_pdf([self.square_of_four(captions, 130)]))
        self.assertEqual(self.labels("book.pdf"),
                         [("1", "expert", None), ("2", "easy", None), ("3", "7", None), ("4", None, "Level ground")])

    def test_a_web_page_saved_as_a_pdf_is_called_no_pdf(self):
        self.write("in/book.pdf", "<html>Not found</html>")
        for operand in "in", "in/book.pdf":
            self.scan(operand, status=1)
            self.assertIn("this is no PDF, despite its name", self.said)

    def test_a_gap_in_the_numbers_is_named(self):
        self.write("book.pdf", make_pdf([self.square_of_four(["5", "6", "8", "9"], 0)]))
        self.scan("book.pdf", "--strict", status=1)
        self.assertIn("no board has 7", self.said)

    @unittest.skipUnless(shutil.which("tesseract"), "needs tesseract")
    def test_captions_in_a_photo(self):
        self.write("book.pdf", make_pdf([self.square_of_four(["Expert 31", "Card 32: The fork", "Beginner 33", "34"], 130)]))
        self.tool("pdftoppm", "-r", "170", "-gray", "-singlefile", "book.pdf", "page")
        self.tool("convert", "page.pgm", "-rotate", "94", "photo.jpg")
        self.assertEqual(self.labels("photo.jpg"), [("31", "expert", None), ("32", None, "The fork"), ("33", "beginner", None), ("34", None, None)])
        self.assertEqual([label[0] for label in self.labels("photo.jpg", "--strict", path="")], ["1", "2", "3", "4"])
        self.assertEqual(self.said.count("tesseract is not on the PATH"), 1)

    def test_folders_give_levels_in_natural_order_with_distinct_ids(self):
        for name in "1 Beginner/10.png", "1 Beginner/2.png", "Level 04/more/2.png", "hard drive/x.png", "other/x.png":
            self.write("in/" + name, self.pngs[0])
        self.assertEqual(self.labels("in", "--no-captions"),
                         [("beginner-2", "beginner", None), ("beginner-10", "beginner", None), ("x", None, None),
                          ("4-2", "4", None), ("x-2", None, None)])
        self.assertEqual(self.labels("in/1 Beginner/2.png"), [("2", "beginner", None)])

    def test_a_file_that_cannot_be_read_is_named(self):
        self.write("in/no extension", self.pngs[0])
        self.write("in/notes.docx", "PK")
        self.write("in/.hidden", "")
        os.mkfifo(self.folder / "in/pipe.png")
        os.symlink(".", self.folder / "in/loop")
        self.assertEqual(len(self.scan("in")), 1)
        self.assertEqual(re.findall(r"in/(\S+): warning", self.said), ["notes.docx", "pipe.png"])
        self.scan("in", "--strict", status=1)
        self.write("in/cut.png", self.pngs[1][:2000])
        os.symlink("nowhere", self.folder / "in/gone.jpg")
        self.assertEqual(len(self.scan("in", status=1)), 1)
        self.assertEqual(re.findall(r"in/(\S+): error", self.said), ["cut.png", "gone.jpg"])

    def test_the_pages_of_a_tiff(self):
        self.write("a.png", self.pngs[0])
        self.write("b.png", self.pngs[1])
        self.tool("convert", "a.png", "-size", "90x90", "xc:white", "b.png", "pages.tif")
        self.assertEqual([p["board"] for p in self.scan("pages.tif", "--no-captions")], [f"{board} w" for board in BOARDS[:2]])

    def test_a_name_is_only_a_name(self):
        pdf = make_pdf([[(20, 20, self.greys[0])]], size=(160, 160))
        for name, data in ("-v", pdf), ("$(touch x); 'a'.pdf", pdf), ("text:%d[1].png", self.pngs[0]):
            self.write(name, data)
            self.assertEqual(self.scan("--", name)[0]["board"], BOARDS[0] + " w")
        self.assertEqual(self.scan("-", piped=pdf)[0]["board"], BOARDS[0] + " w")
        self.assertFalse((self.folder / "x").exists())

    def test_a_bad_pdf_gets_one_message(self):
        sound = make_pdf([[(20, 20, self.greys[0])]])
        lock = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>"
        for data, message in (
            (make_pdf([[]], extra=lock), "is encrypted"),
            (sound[: len(sound) // 2], "cut short"),
            (sound[:-30], "cut short"),
            (b"%PDF-1.4\nnothing\n%%EOF\n", "is damaged"),
            (sound.replace(b"FlateDecode", b"FlateDecade"), "is damaged on page 1"),
            (make_pdf([[]] * 2001), "2001 pages, past the limit of 2000"),
            (make_pdf([[]], size=(14400, 14400)), "100 megapixels"),
            (make_pdf([[]], size=(90, 90)), "no board"),
        ):
            self.write("bad.pdf", data)
            self.scan("bad.pdf", status=1)
            self.assertRegex(self.said, rf"\Abad.pdf: error: .*{message}.*\n\Z")
        self.write("good.pdf", sound)
        self.scan("good.pdf", "good.pdf", status=2, path="")
        self.assertRegex(self.said, r"\A.*install the package poppler-utils.*\n\Z")
        self.scan("good.pdf", "--solutions", "good.pdf", status=1)
        self.assertIn("has no text", self.said)

    def test_diagrams_as_png(self):
        def size(name):
            return tuple(int.from_bytes((self.folder / name).read_bytes()[at : at + 4], "big") for at in (16, 20))

        self.rexsolus("print", "--fen", "3Q/4/4/1N2", "-o", "unsolvable.png")
        self.assertEqual(size("unsolvable.png"), (800, 800))
        self.write("pack.fen", "".join(f'{board} w - - id "../{n}";\n' for n, board in enumerate(BOARDS)))
        self.rexsolus("print", "pack.fen", "--size", "240", "-o", "all.png")
        self.assertEqual(size("all.png")[0], 480)
        self.assertEqual([p["board"] for p in self.scan("all.png", "--no-captions")], [f"{board} w" for board in BOARDS])
        self.rexsolus("print", "pack.fen", "--size", "240", "-o", "{id}.png")
        self.assertEqual([(self.folder / f"_._{n}.png").read_bytes() for n in range(4)], self.pngs)


if __name__ == "__main__":
    built = not any(b"this build" in subprocess.run([REXSOLUS, name], capture_output=True).stderr for name in ("scan", "print"))
    if not (built and shutil.which("pdftoppm") and shutil.which("convert")):
        print("needs Poppler's tools, ImageMagick, and a build with scan and print")
        sys.exit(77)
    unittest.main()
