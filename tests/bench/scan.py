"""How well and how fast scan reads distorted pictures, in fonts that it was not built from.

Needs numpy, Pillow and the packages in docs/scanning.md. FONTS=tuning or FONTS=training picks those
fonts in place of the held-out ones, PICTURES sets how many, and KEEP names a folder for the misread.
"""

import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from common import REXSOLUS, SEED, SOURCE, best, report

sys.path.append(str(SOURCE / "tests/converter/scan"))
from pictures import NUMBERINGS, SHADINGS, Board, Look, artwork, draw_board, draw_page  # noqa: E402
from pictures import photographed, random_board, read_boards, scanned, shown_through, wear  # noqa: E402

SIZES = ((4, 4), (4, 4), (5, 5), (6, 5), (8, 8), (8, 8), (8, 8), (10, 8), (12, 10))
SETTINGS = ("card", "scan", "photo", "page", "thin page")
COLLECTIONS = {"held-out": artwork.HELD_OUT, "tuning": artwork.TUNING, "training": artwork.TRAINING}


def make_picture(rng: random.Random, look: Look, setting: str, path: Path) -> list[Board]:
    side = rng.randint(28, 72)
    if setting.endswith("page"):
        size = rng.choice(SIZES[:-2])
        boards = [random_board(rng, *size) for _ in range(rng.randint(2, 6))]
        image = draw_page(rng, boards, look, side, 2)
        if setting == "thin page":
            back = draw_page(rng, [random_board(rng, *size) for _ in range(6)], look, side, 2)
            image = shown_through(rng, image, back)
        setting = rng.choice(("scan", "photo"))
    else:
        boards = [random_board(rng, *rng.choice(SIZES))]
        image = draw_board(rng, boards[0], look, side, 0 if setting == "card" else side)
    if setting == "card":
        image = wear(rng, image, 0.4, 2, 0.05)
    else:
        image = scanned(rng, image) if setting == "scan" else photographed(rng, image)
    image.save(path, quality=rng.randint(60, 92))
    return boards


def judge(command: list[str], path: Path, boards: list[Board]) -> Counter[str]:
    """A board that is missing or of the wrong size is lost, and so are all on a page that is short."""
    done = subprocess.run([*command, str(path)], capture_output=True, text=True)
    read = list(read_boards(done.stdout).values())
    doubts = re.findall(r"warning: (?:board (\d+) \(id \d+\): )?([a-l]\d+) ", done.stderr)
    named = {(int(number or 1), square) for number, square in doubts}
    tally = Counter(boards=len(boards))
    for number, board in enumerate(boards, 1):
        got = read[number - 1] if len(read) == len(boards) else [[]]
        if (len(got), len(got[0])) != (len(board), len(board[0])):
            tally.update(lost=1, lost_squares=len(board) * len(board[0]))
            continue
        tally["perfect"] += got == board
        for row, squares in enumerate(board):
            for file, square in enumerate(squares):
                flagged = (number, f"{chr(97 + file)}{len(board) - row}") in named
                wrong = got[row][file] != square
                tally.update(squares=1, wrong=wrong, caught=wrong and flagged, alarms=flagged and not wrong)
                tally.update(figures=square != "", wrong_figures=wrong and square != "")
                if wrong and "KEEP" in os.environ:
                    print(f"{path.name}: {square!r} read as {got[row][file]!r}", "(flagged)" * flagged)
    return tally


def share(part: int, whole: int) -> str:
    return f"{part / whole:.2%}" if whole else "-"


def accuracy(folder: Path, command: list[str], sets: list[Path], faces: list[Path]) -> None:
    by_group: dict[str, Counter[str]] = {}
    for index in range(int(os.environ.get("PICTURES", "100"))):
        rng = random.Random(f"{SEED} {index}")
        shading, setting = SHADINGS[index % 5], SETTINGS[index // 5 % 5]
        numbering = rng.choice(NUMBERINGS) if shading in ("chequered", "patterned") else "middle"
        look = Look(sets[index % len(sets)], rng.choice(faces), shading, numbering)
        path = folder / f"{index}-{setting}-{look.shading}-{numbering}-{look.figurines.stem}.jpg"
        tally = judge(command, path, make_picture(rng, look, setting, path))
        if "KEEP" in os.environ and tally["wrong"] + tally["lost"]:
            shutil.copy(path, os.environ["KEEP"])
            print(f"{path.name}: {tally['lost']} lost\n" * bool(tally["lost"]), end="")
        for group in ("all", setting, look.shading, numbering, look.figurines.stem):
            by_group.setdefault(group, Counter()).update(tally)
    total = by_group.pop("all")
    right = total["squares"] - total["wrong"]
    met = right >= 0.998 * total["squares"] > 0
    report(f"scan: squares right, of {total['squares']}", share(right, total["squares"]), "99.8%", met)
    for group in (*SETTINGS, *SHADINGS, *NUMBERINGS, *(path.stem for path in sets)):
        tally = by_group.get(group, Counter())
        whole = f"{tally['perfect']} of {tally['boards']} boards"
        report(f"  {group}, with {whole} wholly right", share(tally["squares"] - tally["wrong"], tally["squares"]))
    report("  of those not empty", share(total["figures"] - total["wrong_figures"], total["figures"]))
    report("  with lost boards as all wrong", share(right, total["squares"] + total["lost_squares"]))
    missed = total["wrong"] - total["caught"]
    report("scan: wrong squares that were not flagged", f"{missed} of {total['wrong']}", "0", missed == 0)
    report("scan: right squares that were flagged", share(total["alarms"], right))
    report("scan: boards wholly right", f"{total['perfect']} of {total['boards']}")
    report("scan: boards lost", f"{total['lost']} of {total['boards']}")


def examples(folder: Path, command: list[str], sets: list[Path], faces: list[Path]) -> None:
    """Reads worn books with and without two of their boards as examples."""
    tallies = {"without": Counter[str](), "with": Counter[str]()}
    worse = 0
    for index in range(int(os.environ.get("PICTURES", "100")) // 10):
        rng = random.Random(f"{SEED} book {index}")
        look = Look(sets[index % len(sets)], rng.choice(faces), SHADINGS[index % 5])
        side, taught = rng.randint(28, 40), []
        for number in range(6):
            board = [[square * square.isalpha() for square in row] for row in random_board(rng, 8, 8)]
            path = folder / f"book-{index}-{number}.jpg"
            scanned(rng, draw_board(rng, board, look, side, side)).save(path, quality=50)
            if number < 2:
                rows = "/".join("".join(square or "." for square in row) for row in board)
                taught += ["--example", f"{path}=" + re.sub(r"\.+", lambda gap: str(len(gap[0])), rows)]
                continue
            alone, helped = judge(command, path, [board]), judge(command + taught, path, [board])
            if not alone["lost"] and not helped["lost"]:
                tallies["without"].update(alone)
                tallies["with"].update(helped)
                worse += helped["wrong"] > alone["wrong"]
    for name, tally in tallies.items():
        report(f"scan: wrong squares {name} examples", f"{tally['wrong']} of {tally['squares']}")
    report("scan: boards that examples made worse", f"{worse} of {tallies['with']['boards']}", "0", worse == 0)


def speed(folder: Path, command: list[str], look: Look) -> None:
    rng = random.Random(SEED)
    draw_board(rng, random_board(rng, 4, 4), look, 56, 0).save(folder / "card.png")
    page = draw_page(rng, [random_board(rng, 8, 8) for _ in range(6)], look, 80, 2)
    photographed(rng, page, (3000, 4000)).convert("RGB").save(folder / "photo.jpg", quality=90)
    for name, what, boards, goal in (("card.png", "a card", 1, 0.1), ("photo.jpg", "12 megapixels, 6 boards", 6, 2)):
        done = best(3, "sh", "-c", '"$@" 2>/dev/null', "sh", *command, folder / name)
        found = len(read_boards(done.out)) == boards
        report(f"scan: {what}", f"{done.cpu:.3f} s" if found else "not found", f"{goal} s", found and done.cpu < goal)


def main() -> None:
    collection = COLLECTIONS[os.environ.get("FONTS", "held-out")]
    missing = [str(path) for path in collection.figurines + collection.typefaces if not path.exists()]
    if missing:
        sys.exit(f"scan: install the packages in docs/scanning.md for {', '.join(missing)}")
    with tempfile.TemporaryDirectory() as name:
        # The boards are random, so that solving them cannot mend a reading.
        variants = Path(name, "any.yaml")
        variants.write_text("variants: {any-size: {extends: chedoku, board: any}}\n")
        command = [REXSOLUS, "scan", "--variants", str(variants), "--variant", "any-size", "--no-captions", "--to", "fen"]
        accuracy(Path(name), command, collection.figurines, collection.typefaces)
        examples(Path(name), command, collection.figurines, collection.typefaces)
        speed(Path(name), command, Look(collection.figurines[0], collection.typefaces[0], "chequered"))


if __name__ == "__main__":
    main()
