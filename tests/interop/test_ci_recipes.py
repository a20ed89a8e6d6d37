"""Lints the CI recipes that we ship, and runs the commands in them on a small collection."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path
from xml.etree import ElementTree

try:
    import yaml
except ImportError:
    print("needs python3-yaml")
    sys.exit(77)

SOURCE = Path(os.environ["SOURCE"]).resolve()
RECIPES = SOURCE / "packaging/ci"
GUIDE = (SOURCE / "docs/ci.md").read_text(encoding="utf-8")
ACTION = "OWNER/rexsolus/packaging/ci@main"
SOUND, DEAD = "2Q1/1B2/4/P1N1\n", "N3/4/4/3N\n"
SLIP = "board: 3Q/1B2/4/P1N1\nsolution: c4xb3 c1xb3 b3xa1\nhints: {first-move: queen}\n"
os.environ["PATH"] = f"{Path(os.environ['BUILD']).resolve()}{os.pathsep}{os.environ['PATH']}"
for variable in [name for name in os.environ if name.startswith("GIT_")]:
    del os.environ[variable]  # Set when the tests run from a hook, and then about our own repository.


def needs(tool):
    return unittest.skipUnless(shutil.which(tool), f"needs {tool}")


def shell(script, **variables):
    return subprocess.run(["bash", "-ec", script], capture_output=True, text=True, env={**os.environ, **variables})


def from_guide(start):
    """The guide's block of code that starts so."""
    blocks = map(textwrap.dedent, re.findall(r"```\w+\n(.*?) *```", GUIDE, re.S))
    return next(block for block in blocks if block.startswith(start))


class Recipes(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        os.chdir(folder.name)
        Path("puzzles").mkdir()
        Path("puzzles/a b.fen").write_text(SOUND + DEAD + "4/5/4/4\n" + SOUND + DEAD)

    def succeed(self, script, **variables):
        done = shell(script, **variables)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    @needs("actionlint")
    def test_workflows_pass_actionlint(self):
        steps = yaml.safe_load(from_guide("- uses"))
        short = yaml.safe_dump({"on": "push", "jobs": {"check": {"runs-on": "ubuntu-latest", "steps": steps}}})
        shutil.copytree(RECIPES, "ci")
        Path(".github/workflows").mkdir(parents=True)
        for name, text in {"short": short, "whole": (RECIPES / "github.yml").read_text()}.items():
            self.assertIn(ACTION, text)
            Path(f".github/workflows/{name}.yml").write_text(text)
            # Given the action itself, the linter checks that too, and the inputs against it.
            Path(f".github/workflows/{name}-local.yml").write_text(text.replace(ACTION, "./ci"))
        self.succeed("git init -q . && actionlint")

    def test_the_action_checks(self):
        script = yaml.safe_load((RECIPES / "action.yml").read_text())["runs"]["steps"][-1]["run"]
        done = shell(script, PATHS="puzzles/a b.fen\n", OPTIONS="--unique\n--strict", SHARD="2/4")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout, r"\A::error file=puzzles/a b.fen,line=2,.*\n1 puzzle checked")
        self.succeed(script, PATHS="puzzles", OPTIONS="", SHARD="1/5")

    def test_the_workflow_finds_a_stale_pack(self):
        script = yaml.safe_load((RECIPES / "github.yml").read_text())["jobs"]["check"]["steps"][-1]["run"]
        Path("puzzles/a b.fen").write_text(SOUND)
        self.succeed(f"rexsolus convert puzzles -o puzzles.rxp; {script}")
        Path("puzzles/a b.fen").write_text(DEAD)
        self.assertEqual(shell(script).returncode, 1)

    def test_gitlab_shards(self):
        job = yaml.safe_load((RECIPES / "gitlab.yml").read_text())["puzzles"]
        tests = 0
        for index in range(1, job["parallel"] + 1):
            shell(job["script"][0], CI_NODE_INDEX=str(index), CI_NODE_TOTAL=str(job["parallel"]))
            tests += int(ElementTree.parse(job["artifacts"]["reports"]["junit"]).getroot().get("tests"))
        self.assertEqual(tests, 5)

    def test_adopting(self):
        Path(".rexsolus.yaml").write_text(from_guide("check:"))
        Path("puzzles/drafts").mkdir()
        Path("puzzles/drafts/junk.yaml").write_text("puzzles: [")
        Path("puzzles/slip.yaml").write_text(SLIP)
        done = subprocess.run(["bash", "-c", from_guide("rexsolus check puzzles --no-b")], capture_output=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn(SOUND, Path("puzzles/slip.yaml").read_text())
        self.assertNotIn("junk", Path("known.txt").read_text())
        self.succeed("rexsolus check puzzles --strict")
        Path("puzzles/new.fen").write_text(DEAD)
        self.assertEqual(shell("rexsolus check puzzles").returncode, 1)

    def test_git_shows_a_packs_diff(self):
        self.succeed(f"git init -q .; {from_guide('echo')} rexsolus edit solo --ids 1 -o a.rxp; git add .")
        done = shell("rexsolus edit solo --ids 1 --set title=New -o a.rxp; git diff --no-color")
        self.assertIn("\n+title: New\n", done.stdout)

    @needs("parallel")
    def test_gnu_parallel_adds_up(self):
        whole = shell("rexsolus check puzzles --format json").stdout.splitlines()
        parts = shell(from_guide("parallel"), HOME=os.getcwd())
        self.assertEqual(len(whole), 5)
        self.assertEqual(sorted(parts.stdout.splitlines()), sorted(whole))
        self.assertNotEqual(parts.returncode, 0)

    @needs("pre-commit")
    def test_the_hook(self):
        Path("hooks").mkdir()
        shutil.copy(SOURCE / ".pre-commit-hooks.yaml", "hooks")
        Path("puzzles/settings.yaml").write_text("holds: no puzzle\n")
        home = {"PRE_COMMIT_HOME": str(Path("cache").resolve()), "HOME": os.getcwd()}
        commit = "git init -q . && git add . && git -c user.name=test -c user.email=test@example.org commit -qm Add"
        self.succeed(f"(cd hooks && {commit}); (cd puzzles && {commit})", **home)
        self.succeed("cd hooks; pre-commit validate-manifest .pre-commit-hooks.yaml", **home)
        script = "cd puzzles; pre-commit try-repo ../hooks --all-files"
        done = shell(script, **home)
        self.assertEqual(done.returncode, 1)
        self.assertIn("a b.fen:2:1: error: the puzzle has no solution", done.stdout)
        Path("puzzles/a b.fen").write_text(SOUND)
        self.succeed(script, **home)

        # Only the staged files are checked, so the variants' file is not among them.
        files = {
            "rules/variants.yaml": "variants: {mine: {extends: solitaire}}\n",
            ".rexsolus.yaml": "check: {exclude: [puzzles/drafts]}\n",
            "puzzles/drafts/junk.yaml": "puzzles: [",
            "puzzles/mine.yaml": f"variant: mine\nboard: {SOUND}",
            "puzzles/broken.json": '{"puzzles": [{"board": "N3/4/4/3N"}]}',
        }
        for name, text in files.items():
            Path("puzzles", name).parent.mkdir(parents=True, exist_ok=True)
            Path("puzzles", name).write_text(text)
        script = "cd puzzles; git add puzzles; pre-commit try-repo ../hooks"
        done = shell(script, **home)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout, r"(?s)broken.json:1:\d+: error: the puzzle has no solution.*: 1 error,")
        Path("puzzles/puzzles/broken.json").unlink()
        self.succeed(script, **home)


if __name__ == "__main__":
    result = unittest.main(exit=False, verbosity=2).result
    sys.exit(1 if not result.wasSuccessful() else 77 if result.skipped else 0)
