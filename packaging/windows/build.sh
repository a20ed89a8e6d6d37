#!/usr/bin/env bash
# Cross-builds a zip for Windows in dist/, and tests it under Wine against the programs in build/.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=packaging/needs.sh
source packaging/needs.sh
need gcc-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev cmake make zip unzip wine wine64 groff-base

work=$PWD/build-windows
prefix=$work/libraries

# Unpacks a Debian source package, through lists of our own so that the system's stay as they are.
fetch_source() {
    local apt=(-o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/lists" -o APT::Sandbox::User=root)
    if [[ ! -f $work/sources.list ]]; then
        mkdir -p "$work/lists/partial"
        # shellcheck disable=SC2016
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Component: main' \
            "Origin: $(dpkg-vendor --query Vendor)" | sort -u >"$work/sources.list"
        apt-get "${apt[@]}" update -qq
    fi
    (cd "$work" && apt-get "${apt[@]}" source -qq "$1")
}

# Debian has no mingw-w64 build of these. The arguments are the source package and CMake's options.
build_library() {
    [[ -d $work/$1.built ]] && return
    fetch_source "$1"
    cmake -S "$(echo "$work/$1"-*/)" -B "$work/$1.building" -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" "${@:2}" >/dev/null
    cmake --build "$work/$1.building" --target install >/dev/null
    mv "$work/$1.building" "$work/$1.built"
}

build_library libyaml -DBUILD_TESTING=OFF
build_library jansson -DJANSSON_BUILD_DOCS=OFF -DJANSSON_WITHOUT_TESTS=ON -DJANSSON_EXAMPLES=OFF
mkdir -p "$prefix/lib/pkgconfig"
printf '%s\n' 'Name: LibYAML' 'Description: YAML' 'Version: 0.2' \
    "Cflags: -I'$prefix/include' -DYAML_DECLARE_STATIC" "Libs: -L'$prefix/lib' -lyaml" \
    >"$prefix/lib/pkgconfig/yaml-0.1.pc"

export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig
[[ -f $work/rexsolus/build.ninja ]] ||
    meson setup "$work/rexsolus" --cross-file packaging/windows/mingw-w64.ini \
        -Dauto_features=disabled -Djson=enabled -Dweb=enabled -Dwerror=true
ninja -C "$work/rexsolus" rexsolus.exe rexsolus-engine.exe

name=rexsolus-$(build/rexsolus --version | sed -n '1s/.* //p')-windows
stage=$work/stage/$name
rm -rf "$work/stage" "dist/$name.zip"
mkdir -p "$stage/manual" "$stage/licenses" dist
for program in rexsolus rexsolus-engine; do
    x86_64-w64-mingw32-strip -o "$stage/$program.exe" "$work/rexsolus/$program.exe"
done
for page in man/*.scd; do
    text=$stage/manual/$(basename "$page" .scd).txt
    scdoc <"$page" | groff -t -man -Tutf8 -P-cbou >"$text"
done
cp packaging/windows/README.txt packaging/rexsolus.schema.json "$stage"
cp LICENSE "$stage/licenses/rexsolus.txt"
cp "$work"/libyaml-*/License "$stage/licenses/libyaml.txt"
cp "$work"/jansson-*/LICENSE "$stage/licenses/jansson.txt"
cp /usr/share/doc/libz-mingw-w64/copyright "$stage/licenses/zlib.txt"
cp /usr/share/doc/wasi-libc/copyright "$stage/licenses/wasi-libc.txt"
cp /usr/share/doc/mingw-w64-common/copyright "$stage/licenses/mingw-w64.txt"
(cd "$work/stage" && zip -qr "$OLDPWD/dist/$name.zip" "$name")

WINEPREFIX=$work/wine BUILD=$PWD/build bash tests/packaging/windows.sh "dist/$name.zip"
echo "dist/$name.zip"
