#!/bin/bash
# Talks to the engine while its threads are at work. In a build with ThreadSanitizer, a race fails it.
set -euo pipefail
XDG_STATE_HOME=$(mktemp -d)
export XDG_STATE_HOME
trap 'rm -r "$XDG_STATE_HOME"' EXIT

# Each line comes on its own, so that it meets the search in a different state.
slowly() { for line in "$@"; do echo "$line"; sleep 0.05; done; }
count() { grep -c "$1" <<<"$replies"; }

king='8/8/8/8/8/8/p7/K7 w - - Variant chedoku; Targets "g8=1 g7=1 h7=1 b4=-1";'
replies=$(slowly uci 'setoption name Threads value 2' "position fen $king" 'go perft 30' isready \
    status stop 'go infinite' isready d 'position fen 2Q1/1B2/4/P1N1' stop go hint |
    "$BUILD/rexsolus-engine")
[[ $(count readyok) == 2 && $(count 'out of time') == 1 && $(count '^bestmove [a-h]') == 2 ]]

replies=$(slowly xboard new 'variant chedoku' 'option Puzzle=200' 'option Threads=2' hint 'ping 1' \
    'option Solution' 'ping 2' 'option Pictures=1' 'lift e9' 'ping 3' | "$BUILD/rexsolus-engine")
[[ $(count '^pong') == 3 && $(count '^tellusererror') == 0 ]]
