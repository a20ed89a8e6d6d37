#!/usr/bin/env bash
# usage: installed.sh PREFIX    Checks an installed copy, and does the main job with it.
set -euo pipefail
prefix=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export PATH=$prefix/bin:$PATH HOME=$work XDG_STATE_HOME=$work/state

shopt -s nullglob
for pattern in bin/rexsolus bin/rexsolus-engine share/rexsolus/packs/solitaire.rxp \
    share/rexsolus/xboard/WhiteQueen.svg share/rexsolus/rexsolus.schema.json \
    share/games/plugins/xboard/rexsolus.eng share/bash-completion/completions/rexsolus \
    'share/zsh/*/_rexsolus' share/fish/vendor_completions.d/rexsolus.fish \
    'share/man/man1/rexsolus.1*' 'share/man/man5/rexsolus-formats.5*' 'share/man/man7/rexsolus-rules.7*'; do
    [[ $pattern == *man* ]] && ! command -v scdoc >/dev/null && continue
    (cd "$prefix" && compgen -G "$pattern" >/dev/null) || { echo "missing: $pattern" && exit 1; }
done

rexsolus convert solitaire -o cards.yaml
rexsolus info "$prefix/share/rexsolus/packs/solitaire.rxp" --source cards.yaml
rexsolus check "$prefix/share/rexsolus/packs/chedoku.rxp" --unique --strict
rexsolus-engine <<<$'position fen 2Q1/1B2/4/P1N1\ngo' | grep 'bestmove c4b3'
rexsolus play --terminal --fen 2Q1/1B2/4/P1N1 <<<$'c4b3\nc1b3\nb3a1' | grep -i solved

# Only the helpers may load the libraries for drawing and for images.
if command -v ldd >/dev/null; then
    ldd "$prefix/bin/rexsolus" "$prefix/bin/rexsolus-engine" >libraries
    grep -q libc libraries
    if grep -E 'lib(cairo|pango|png|jpeg|tiff|webp|gdk_pixbuf)' libraries; then exit 1; fi
fi

# usage: fails_with TEXT COMMAND...    The command must give status 2 and one line with the text.
fails_with() {
    local status=0
    "${@:2}" 2>message || status=$?
    cat message
    ((status == 2 && $(wc -l <message) == 1)) && grep -qF "$1" message
}

# The helpers are found through a link to the program, and their absence is explained.
mkdir linked alone
ln -s "$prefix/bin/rexsolus" linked/
cp "$prefix/bin/rexsolus" alone/
features=$(rexsolus --version)
for helper in print scan; do
    alone/rexsolus $helper --help | grep "rexsolus $helper"
    if [[ $features == *+$helper* ]]; then
        fails_with "$helper needs a " rexsolus $helper
        fails_with "$helper needs a " linked/rexsolus $helper
        fails_with "install the package rexsolus-$helper" alone/rexsolus $helper
    else
        fails_with 'this build cannot' rexsolus $helper
    fi
done
if [[ $features == *+web* ]]; then
    test -s "$prefix/share/rexsolus/rexsolus.wasm"
    rexsolus convert cards.yaml -o cards.html
    rexsolus convert cards.html | diff cards.yaml -
fi
if [[ $features == *+print* ]]; then
    linked/rexsolus print - --only puzzles -o 'one card.svg' <<<2Q1/1B2/4/P1N1
    grep -q '<svg' 'one card.svg'
fi
