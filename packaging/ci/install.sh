#!/bin/sh
# Builds rexsolus from this checkout on Debian or Ubuntu, without what only scan, print and pages need,
# and copies it into the folder given.
set -eu

destination=${1:?usage: install.sh FOLDER}
source=$(cd "$(dirname "$0")/../.." && pwd)
packages="gcc g++ libc6-dev meson pkg-config libyaml-dev zlib1g-dev libjansson-dev libcadical-dev"

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# shellcheck disable=SC2086 # The list is meant to be split.
if ! dpkg -s $packages >/dev/null 2>&1; then
    echo "Installing $packages"
    as_root apt-get update -q
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $packages
fi

build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT
meson setup "$build" "$source" -Dscan=disabled -Dprint=disabled -Dweb=disabled -Dtests=disabled
ninja -C "$build" rexsolus
mkdir -p "$destination"
cp "$build/rexsolus" "$destination/"
