#!/usr/bin/env bash
# Gives single hard puzzles, and the generator, several threads, and compares with one. Like the
# other tests of threads it needs no Criterion, which cannot start under ThreadSanitizer.
set -euo pipefail
PATH=$BUILD:$PATH

# usage: agree ARGUMENT...    Which solution is shown may differ, so moves are left out.
agree() {
    local one many
    one=$(rexsolus "$@" --jobs 1 | sed 's/"moves":\[[^]]*\]//')
    many=$(rexsolus "$@" --jobs 4 | sed 's/"moves":\[[^]]*\]//')
    [[ -n $one && $one == "$many" ]] || { echo "$*: $one, but on four threads $many" && exit 1; }
    echo "${one:0:100}"
}

agree solve --json --count --variant ranger --fen RBN1/NQB1/PKR1
agree solve --json --count --goal valid --fen '8/8/8/8/8/8/8/RBNn4 w - - Targets "e5=2 f6=1 c7=1 g3=-1";'
agree generate --variant chedoku --level 8-12 --count 10 --seed 1 --to fen
agree generate --variant solo --level 8-12 --count 10 --seed 1 --to fen
