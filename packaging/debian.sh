#!/usr/bin/env bash
# Makes the Debian packages in dist/ from the files that git tracks, and runs lintian on them.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=packaging/needs.sh
source packaging/needs.sh
need "${BUILD_NEEDS[@]}" build-essential debhelper fakeroot lintian
want libcadical-dev

version=$(sed -n "s/^  version: '\(.*\)',/\1/p" meson.build)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/source" dist
git ls-files -z | xargs -0 cp --parents -t "$work/source"
cp -r packaging/debian "$work/source"
cat >"$work/source/debian/changelog" <<END
rexsolus ($version) unstable; urgency=medium

  * Release $version.

 -- $(sed -n 's/^Maintainer: //p' packaging/debian/control)  $(git log -1 --format=%cD)
END
(cd "$work/source" && dpkg-buildpackage --build=binary --no-sign)
packages=("$work"/rexsolus{,-print,-scan}_*.deb)
lintian --fail-on error "${packages[@]}"
cp "${packages[@]}" dist/
ls dist/rexsolus*.deb
