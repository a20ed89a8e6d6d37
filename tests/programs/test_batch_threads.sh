#!/bin/bash
# Takes the threads of solve and check through each of their paths. It needs no test library, so it
# also runs in a build with ThreadSanitizer, where Criterion cannot start.
set -eu
PATH=$(cd "$BUILD" && pwd):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Runs rexsolus, and fails unless it ends with the status given.
expect() {
    local wanted=$1 status=0
    shift
    rexsolus "$@" 2>errors || status=$?
    if [ "$status" != "$wanted" ] || grep -q Sanitizer errors; then
        echo "rexsolus $*: status $status, not $wanted" >&2
        cat errors >&2
        touch failed
        return 1
    fi
}

# More puzzles than the queue holds: sound, dead, unreadable and of the other kind.
printf '%s\n' 2Q1/1B2/4/P1N1 N3/4/4/3N 4/5/4/4 '8/8/8/8/8/8/8/K7 w - - Targets "g8=1 g7=1 h7=1";' >four.fen
awk '{ line[NR] = $0 } END { for (i = 0; i < 5000; i++) print line[i % NR + 1] }' four.fen >many.fen
echo 'QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ w - - Variant "ranger";' >endless.fen

for command in solve check; do
    expect 1 "$command" many.fen --jobs 1 >one
    expect 1 "$command" many.fen --jobs 4 >four
    cmp one four
done

# A hard puzzle among easy ones is started again on the idle cores.
expect 1 solve endless.fen four.fen four.fen --count --timeout 1 --jobs 4 >out
grep -q '^1: unknown' out

# Slow puzzles among quick ones make the workers leave their own chunks, and share the oldest.
cat many.fen endless.fen endless.fen endless.fen many.fen >mixed.fen
for jobs in 1 2; do
    expect 1 solve mixed.fen --count --timeout 0.1 --jobs "$jobs" | cut -d: -f1 >"ids$jobs"
done
cmp ids1 ids2

# A closed pipe stops the work in hand, which here would never end.
head -n 3000 many.fen | cat - endless.fen >last.fen
expect 2 solve last.fen --json --count --timeout 0 --jobs 4 | true
test ! -e failed
