"""usage: assemble.py OUT.html PLAYER.html STYLE.css MAIN.js WORKER.js MODULE.wasm

Puts the player's parts into its HTML. formats/html.c writes the result before a pack's puzzles.
"""

import base64
import gzip
import re
import sys
from pathlib import Path

out, player, style, main, worker, module = map(Path, sys.argv[1:])
parts = {
    "STYLE": style.read_text(encoding="utf-8"),
    "MAIN": main.read_text(encoding="utf-8"),
    "WORKER": worker.read_text(encoding="utf-8"),
    "MODULE": base64.encodebytes(gzip.compress(module.read_bytes(), mtime=0)).decode(),
}
html = re.sub(r"@([A-Z]+)@\n", lambda match: parts[match[1]], player.read_text(encoding="utf-8"))
# Browsers decode and parse ASCII fastest.
out.write_bytes(html.encode("ascii"))
