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
