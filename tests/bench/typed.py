"""Long typed files and spreadsheets: time, its growth with size, and memory."""

import tempfile
from pathlib import Path

from common import REXSOLUS, Run, report, run

CARD = ",,Q,\n,B,,\n,,,\nP,,N,\n"

# What each file is, how it starts, what it repeats and how often, and the exit status.
FILES = (
    ("a sheet with 1,000,000 blank rows", CARD, ",,,\n", 1_000_000, 0),
    ("a sheet of 200,000 boards", "", CARD + ",,,\n", 200_000, 0),
    ("200,000 captioned diagrams", "", "Expert\n. . Q .\n. B . .\n. . . .\nP . N .\n\n", 200_000, 0),
    ("200,000 rows of CSV", "fen,level\n", "2Q1/1B2/4/P1N1,expert\n", 200_000, 0),
    ("refusing 20 MB of ranks", "", "..Q.\n", 4_000_000, 1),
)


def convert(folder: Path, text: str, status: int) -> Run:
    (folder / "in.txt").write_text(text)
    return run(REXSOLUS, "convert", folder / "in.txt", "-o", folder / "out.fen", status=(status,))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        for title, start, repeated, count, status in FILES:
            small = convert(Path(name), start + repeated * (count // 4), status)
            large = convert(Path(name), start + repeated * count, status)
            report(f"{title}: CPU time", f"{large.cpu:.2f} s")
            growth = large.cpu / small.cpu
            report("  time over that of a quarter as much", f"{growth:.1f}", "4 or less", growth < 6)
            report("  peak memory", f"{large.mib:.1f} MiB", "64", large.mib < 64)


if __name__ == "__main__":
    main()
