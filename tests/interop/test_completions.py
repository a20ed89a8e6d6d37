"""Types half a command into each real shell, and sees that Tab finishes it."""

import os
import pty
import select
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CASES = [
    ("rexsolus conv", "convert"),
    ("rexsolus check --uniq", "--unique"),
    ("rexsolus generate --variant nightw", "nightwatch"),
    ("rexsolus generate --level interm", "intermediate"),
    ("rexsolus convert solo --to pac", "pack"),
    ("rexsolus solve cannon", "cannonade"),
    ("rexsolus solve my-ca", "my-cards.yaml"),
    ("rexsolus solve solo --variants my-ca", "my-cards.yaml"),
]
SHELLS = {
    "bash": (["bash", "--norc", "-i"], "source _rexsolus"),
    "zsh": (["zsh", "-f", "-i"], "fpath=($PWD $fpath); autoload compinit; compinit -u"),
}


def wait_for(terminal, wanted):
    seen, deadline = b"", time.time() + 30
    while wanted.encode() not in seen:
        assert time.time() < deadline, f"no {wanted!r} in {seen!r}"
        if select.select([terminal], [], [], 0.2)[0]:
            seen += os.read(terminal, 4096)


def try_typing(command, setup):
    child, terminal = pty.fork()
    if child == 0:
        os.execvp(command[0], command)
    os.write(terminal, f"rexsolus() {{ echo \"ran:${{@: -1}}:\"; }}; {setup}; echo re''ady\n".encode())
    wait_for(terminal, "ready")
    for typed, wanted in CASES:
        os.write(terminal, f"{typed}\t\n".encode())
        wait_for(terminal, f"ran:{wanted}:")
    os.write(terminal, b"exit\n")
    os.waitpid(child, 0)


def try_fish():
    for typed, wanted in CASES:
        out = subprocess.check_output(["fish", "-N", "-c", f"source _rexsolus; complete -C '{typed}'"], text=True)
        assert [line.split("\t")[0] for line in out.splitlines()] == [wanted], (typed, out)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ.update(HOME=folder, TERM="vt100")
    Path("my-cards.yaml").touch()
    present = [shell for shell in ("bash", "zsh", "fish") if shutil.which(shell)]
    for shell in present:
        Path("_rexsolus").write_bytes(subprocess.check_output([f"{os.environ['BUILD']}/rexsolus", "completions", shell]))
        try_fish() if shell == "fish" else try_typing(*SHELLS[shell])
        print(f"{shell} completes {len(CASES)} of {len(CASES)}")
sys.exit(0 if len(present) == 3 else 77)
