"""usage: skipped.py BUILD

Ends a test run: says how many tests Meson skipped in that build folder, and how to run them.
With NO_SKIPS set, a skipped test is a failure.
"""

import json
import os
import sys
from pathlib import Path

log = Path(sys.argv[1]) / "meson-logs/testlog.json"
results = [json.loads(line) for line in log.read_text(errors="replace").splitlines()]
skipped = [result["name"].split()[-1] for result in results if result["result"] == "SKIP"]
if not skipped:
    print(f"Skipped none of {len(results)} test programs.")
    sys.exit()
print(f"Skipped {len(skipped)} of {len(results)} test programs, wholly or in part: {', '.join(skipped)}.")
print("They drive outside programs. To install those and run them: ./dev tools && ./dev test")
sys.exit(bool(os.environ.get("NO_SKIPS")))
