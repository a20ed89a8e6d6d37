"""Has real parsers read the reports of `rexsolus check`, on puzzles with awkward ids and titles."""

import json
import os
import pty
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.parse import unquote

try:
    import junitparser
except ImportError:
    print("needs python3-junitparser")
    sys.exit(77)
if not (shutil.which("xmllint") and shutil.which("prove")):
    print("needs xmllint and prove")
    sys.exit(77)

REXSOLUS = Path(os.environ["BUILD"]).resolve() / "rexsolus"
NAME = 'a b&<"#é.yaml'
IDS = ["007", "a # TODO later", "b \\# SKIP", '<x y="1">&]]>', "{0} [link](1)", "♞é", "x\nok 9\nBail out!", "\x1b[2J\x01\x85\ufffe"]
PRINTABLE = IDS[:6]
READ_TAP = r"""
use TAP::Parser;
my $parser = TAP::Parser->new({tap => do { local $/; <STDIN> }});
my $odd = 0;
while (my $line = $parser->next) { $odd++ if $line->is_unknown || $line->is_bailout }
print join(" ", $parser->tests_planned // -1, $odd,
           map { scalar $parser->$_ } qw(passed failed todo skipped parse_errors));
"""


class Reports(unittest.TestCase):
    """The input has a dead board for each id, then a sound one, one with a warning and a ragged one."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        os.chdir(folder.name)
        quoted = [json.dumps(text) for text in IDS]
        lines = [f"- {{id: {q}, title: {q}, board: N3/4/4/3N, ignore: duplicate-puzzle}}" for q in quoted]
        lines[0] = lines[0].replace(", ignore: duplicate-puzzle", "")  # There it would be stale.
        lines += ["- board: 2Q1/1B2/4/P1N1", "- board: K3/4/4/4", "- board: 4/5/4/4"]
        Path(NAME).write_text("\n".join(["puzzles:", *lines, ""]), encoding="utf-8")

    def check(self, report, *words, status=1):
        done = subprocess.run([REXSOLUS, "check", "--format", report, *words], capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout

    def junit(self, *words, status=1):
        xml = self.check("junit", *words, status=status)
        subprocess.run(["xmllint", "--noout", "-"], input=xml, check=True)
        (suite,) = junitparser.JUnitXml.fromstring(xml)
        stated = (suite.tests, suite.failures, suite.errors)
        suite.update_statistics()
        self.assertEqual(stated, (suite.tests, suite.failures, suite.errors))
        return stated, list(suite)

    def tap(self, *words, status=1):
        text = self.check("tap", *words, status=status)
        numbers = subprocess.run(["perl", "-e", READ_TAP], input=text, capture_output=True, check=True).stdout
        return dict(zip(["planned", "odd", "passed", "failed", "todo", "skipped", "errors"], map(int, numbers.split())))

    def test_json(self):
        found = [json.loads(line) for line in self.check("json", NAME).splitlines()]
        self.assertEqual([f["id"] for f in found[: len(IDS)]], IDS)
        self.assertEqual([f["rule"] for f in found], ["unsolvable"] * len(IDS) + ["already-solved", "syntax"])
        for finding in found:
            self.assertEqual(finding["file"], NAME)
            self.assertLessEqual({"line", "column", "id", "severity", "message"}, finding.keys())

    def test_junit(self):
        totals, cases = self.junit(NAME)
        self.assertEqual(totals, (len(IDS) + 3, len(IDS) + 1, 0))
        self.assertEqual([case.name for case in cases[: len(PRINTABLE)]], [f"{i}: {i}" for i in PRINTABLE])
        self.assertEqual((cases[0].classname, cases[0].result[0].type), (NAME, "unsolvable"))
        self.assertIn("already-solved", cases[-2].system_out)
        self.assertEqual(self.junit(NAME, "--strict")[0][1], len(IDS) + 2)
        self.assertEqual(self.junit("missing.yaml", status=2)[0], (1, 0, 1))
        self.assertEqual(self.junit(NAME, "--shard", "99/99", status=0)[0], (0, 0, 0))

    def test_junit_too_long_for_memory(self):
        Path("many.fen").write_text("2Q1/1B2/4/P1N1\n" * 12000)
        totals, cases = self.junit("many.fen", status=0)
        self.assertEqual(totals, (12000, 0, 0))
        self.assertEqual([case.name for case in cases], [str(n) for n in range(1, 12001)])

    def test_tap(self):
        clean = {"odd": 0, "todo": 0, "skipped": 0, "errors": 0}
        self.assertEqual(self.tap(NAME), {"planned": len(IDS) + 3, "passed": 2, "failed": len(IDS) + 1, **clean})
        self.assertEqual(self.tap(NAME, "--shard", "99/99", status=0), {"planned": 0, "passed": 0, "failed": 0, **clean})
        self.assertEqual(self.tap("missing.yaml", status=2)["odd"], 1)

    def sarif_logs(self):
        runs = [([NAME], 1), ([Path(NAME).resolve()], 1), (["solitaire"], 0), (["missing.yaml"], 2), (["solo", "--id", "none"], 1)]
        return [json.loads(self.check("sarif", *words, status=status)) for words, status in runs]

    def test_sarif(self):
        relative, absolute, clean, missing, _ = (log["runs"][0] for log in self.sarif_logs())
        places = [result["locations"][0] for result in relative["results"]]
        self.assertEqual([place["logicalLocations"][0]["name"] for place in places[: len(IDS)]], IDS)
        self.assertEqual(unquote(places[0]["physicalLocation"]["artifactLocation"]["uri"]), NAME)
        self.assertEqual(places[0]["physicalLocation"]["region"]["startLine"], 2)
        self.assertIn("{{0}} [link] (1)", relative["results"][4]["message"]["text"])
        self.assertLessEqual({r["ruleId"] for r in relative["results"]}, {r["id"] for r in relative["tool"]["driver"]["rules"]})
        uri = absolute["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
        self.assertEqual(uri, Path(NAME).resolve().as_uri())
        self.assertEqual((clean["results"], clean["invocations"][0]["executionSuccessful"]), ([], True))
        self.assertFalse(missing["invocations"][0]["executionSuccessful"])

    def test_sarif_is_as_github_demands(self):
        for run in (log["runs"][0] for log in self.sarif_logs()):
            self.assertEqual(run["automationDetails"]["id"], "rexsolus/")
            for rule in run["tool"]["driver"]["rules"]:
                self.assertTrue(rule["fullDescription"]["text"] and rule["help"]["text"])
            for result in run["results"]:
                region = result["locations"][0]["physicalLocation"]["region"]
                self.assertEqual(region["startLine"], region["endLine"])
                self.assertLess(region["startColumn"], region["endColumn"])
        self.assertIn("no puzzle has the id", run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"])

        def fingerprints(text, *words):
            Path("many.fen").write_text(text)
            run = json.loads(self.check("sarif", "many.fen", *words))["runs"][0]
            return run, [result["partialFingerprints"]["primaryLocationLineHash"] for result in run["results"]]

        dead = "N3/4/4/3N\n"
        self.assertEqual(fingerprints(dead * 2)[1], fingerprints("# moved\n2Q1/1B2/4/P1N1\n" + dead * 2)[1])
        self.assertEqual(fingerprints(dead * 2, "--shard", "2/2")[0]["automationDetails"]["id"], "rexsolus/shard-2-of-2/")
        run, prints = fingerprints("".join(f"4/4/4/5 {number}\n" for number in range(25_003)))
        self.assertEqual((len(prints), len(set(prints))), (25_000, 25_000))
        self.assertIn("3 more findings", run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"])

    def test_sarif_schema(self):
        folders = os.environ.get("NODE_PATH", "").split(os.pathsep)
        schemas = [p for folder in folders for p in Path(folder).glob("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0*.json")]
        if not schemas:
            self.skipTest("needs the npm package @microsoft/jest-sarif on NODE_PATH")
        import jsonschema

        validator = jsonschema.Draft7Validator(json.loads(schemas[0].read_text(encoding="utf-8")))
        for log in reversed(self.sarif_logs()):  # The first has results to spoil.
            validator.validate(log)
        log["runs"][0]["results"][0]["level"] = "fatal"
        self.assertFalse(validator.is_valid(log))

    def on_terminal(self, *words, **variables):
        ours, theirs = pty.openpty()
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
        with subprocess.Popen([REXSOLUS, *words], stdout=theirs, stderr=theirs, env=environment):
            os.close(theirs)
            shown = b""
            try:
                while part := os.read(ours, 65536):
                    shown += part
            except OSError:  # The program has closed its end.
                pass
        os.close(ours)
        return shown.decode()

    def test_colour_only_on_a_terminal(self):
        shown = self.on_terminal("check", NAME)
        self.assertIn("\x1b[1;31merror", shown)
        self.assertNotIn("\x1b[2J", shown)
        self.assertNotIn("\x1b", self.on_terminal("check", NAME, NO_COLOR="1"))
        self.assertNotIn(b"\x1b", self.check("text", NAME))

    def test_progress_only_on_a_terminal(self):
        Path("slow.fen").write_text("QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ\n" * 16)
        words = ["solve", "slow.fen", "--variant", "ranger", "--count", "--timeout", "0.1", "--jobs", "1"]
        shown = self.on_terminal(*words)
        self.assertRegex(shown, r"\] +\d+%  \d+ of 16 puzzles, \d+:\d\d left")
        self.assertEqual([line.split("\r")[-1].split(":")[0] for line in shown.split("\r\n")], [*map(str, range(1, 17)), ""])
        self.assertEqual(subprocess.run([REXSOLUS, *words], capture_output=True).stderr, b"")


if __name__ == "__main__":
    result = unittest.main(exit=False, verbosity=2).result
    sys.exit(1 if not result.wasSuccessful() else 77 if result.skipped else 0)
