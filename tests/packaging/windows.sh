#!/usr/bin/env bash
# usage: windows.sh ZIP    Runs the Windows programs under Wine, beside the native ones in $BUILD.
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unzip -qj "$1" '*.exe' -d "$work/Program Files"
cd "$work"
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8 XDG_STATE_HOME=$work/state
unset DISPLAY
wine wineboot --init 2>/dev/null

windows() { wine "$work/Program Files/$1.exe" "${@:2}"; }
native() { "$BUILD/$1" "${@:2}"; }

# Runs a command on both systems, with the same input, and compares status and output.
same() {
    local input system
    input=$(cat)
    for system in native windows; do
        { $system "$@" <<<"$input" || echo "status $?"; } |
            sed -E 's/ (time|nps) [0-9]+//g' >"$system.out"
    done
    [[ -s native.out ]] && cmp native.out windows.out
    echo "same on both: $*"
}

for program in "Program Files"/*.exe; do
    if x86_64-w64-mingw32-objdump -p "$program" | grep 'DLL Name' | grep -viE 'kernel32|msvcrt'; then
        echo "$program needs a DLL that Windows may lack"
        exit 1
    fi
done

for pack in "$source"/puzzles/packs/*.yaml; do
    same rexsolus convert - --to pack <"$pack"
done
for variant in solitaire solo chedoku cannonade nightwatch; do
    same rexsolus generate --variant $variant --level 1-12 --count 24 --seed 5 --to pack </dev/null
done
same rexsolus solve solo chedoku --json --count </dev/null
same rexsolus grade solitaire chedoku --json </dev/null
same rexsolus show chedoku --id 100 --threats </dev/null
same rexsolus check - --unique --format json <<<$'N3/4/4/3N\n2R1/1P2/N3/1B2\n4/3/4/4'
same rexsolus convert - --encoding CP1251 <<<$'title: \xC7\xE0\xE4\xE0\xF7\xE8\npuzzles: [2Q1/1B2/4/P1N1]'
same rexsolus convert - --encoding SHIFT_JIS <<<$'title: \x8B\x6C\x8F\xAB\npuzzles: [2Q1/1B2/4/P1N1]'
same rexsolus convert - <<<$'title: \x93\xE9t\xE9\x94\npuzzles: [2Q1/1B2/4/P1N1]'
printf '{"board": "2Q1/1B2/4/P1N1", "note": "♞😀"}' | iconv -f UTF-8 -t UTF-16 >wide.json
same rexsolus convert wide.json </dev/null
same rexsolus-engine <<'END'
uci
isready
position fen 2Q1/1B2/4/P1N1
captures
threats
threats b3
status
hint
fen
d
go perft 3
position fen 9/x
go
END
same rexsolus-engine <<'END'
xboard
protover 2
option Pack=tutorial-capture
new
variant solitaire
lift a1
usermove a1a1
hint
ping 1
END

mkdir 'шахматы ♞'
native rexsolus convert chedoku -o 'шахматы ♞/詰将棋.yaml'
windows rexsolus convert 'шахматы ♞/詰将棋.yaml' -o 'défi.rxp'
windows rexsolus convert 'défi.rxp' -o 'ألغاز.fen'
windows rexsolus convert 'ألغاز.fen' -o 'défi.rxp'
windows rexsolus convert '*.rxp' -o back.yaml
cmp 'шахматы ♞/詰将棋.yaml' back.yaml
windows rexsolus check 'шахматы ♞' --strict
windows rexsolus-engine <<<$'setoption name Pack value défi.rxp\nposition startpos\nfen' | grep -q chedoku
windows rexsolus play --terminal --fen 2Q1/1B2/4/P1N1 <<<$'c4b3\nc1b3\nb3a1' | grep -qi solved
echo "a round trip through names in four scripts lost nothing"
