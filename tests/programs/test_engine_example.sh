#!/bin/bash
# Runs the example script of docs/playing.md on a puzzle of each kind, and on a bad one.
set -euo pipefail
PATH=$BUILD:$PATH
example() { /usr/bin/python3 "$SOURCE/docs/examples/drive_engine.py" "$@"; }

diff <(example) - <<'END'
c4b3, of 4 legal
c1b3, of 1 legal
b3a1, of 1 legal
solved
END
diff <(example '8/8/8/8/8/8/8/K7 w - - Targets "g8=1 g7=1 h7=1";') - <<'END'
a1h8, of 60 legal
perfect
END
if message=$(example 9/x 2>&1); then exit 1; fi
[[ $message == error:* ]]
