#!/usr/bin/env bash
# Installs into a folder with spaces in its name, and uses what is there from elsewhere.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
DESTDIR="$work/a root" meson install -C "$BUILD" --no-rebuild --quiet
prefix=$(dirname "$(dirname "$(find "$work" -name rexsolus-engine -type f)")")
bash "$SOURCE/tests/packaging/installed.sh" "$prefix"
