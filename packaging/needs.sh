# shellcheck shell=bash disable=SC2034
# What each task needs, by Debian's names, and how it gets there. Sourced from the project's root.

BUILD_NEEDS=(gcc g++ meson ninja-build pkg-config libyaml-dev zlib1g-dev libjansson-dev
    libmagickwand-dev libcairo2-dev libpango1.0-dev fonts-dejavu-core scdoc
    clang lld wasi-libc libclang-rt-dev-wasm32 esbuild python3-yaml)
TEST_NEEDS=(libcriterion-dev patch)
BENCH_NEEDS=(time python3-numpy python3-pil scid-data fonts-freefont-ttf fonts-noto-core
    fonts-liberation2)
TOOL_NEEDS=(xboard xvfb xdotool imagemagick poppler-utils parallel zsh fish git perl pre-commit
    libxml2-utils python3-junitparser python3-jsonschema pgn-extract pychess scid
    tesseract-ocr tesseract-ocr-eng chromium)
# Each of these runs on Node.js 18, which Debian 12 has.
NODE_NEEDS=(ffish@0.7.10 @microsoft/jest-sarif@1.0.0-beta.0 playwright-core@1.55.1 axe-core@4.14.1
    eslint@9.39.5 @eslint/js@9.39.5 globals@17.15.1 typescript@5.9.3)

# Holds the tools that Debian lacks.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/rexsolus-dev
INSTALLED=no

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

has_apt() {
    command -v apt-get dpkg-query >/dev/null && [[ -f /etc/debian_version ]]
}

# Whether a package is there. Without dpkg, its program or its pkg-config file has to tell.
has_package() {
    if has_apt; then
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
        return
    fi
    case $1 in
    gcc) command -v cc ;;
    ninja-build) command -v ninja ;;
    libyaml-dev) pkg-config --exists yaml-0.1 ;;
    zlib1g-dev) pkg-config --exists zlib ;;
    libcriterion-dev) pkg-config --exists criterion ;;
    # Optional: Meson says which features it leaves out.
    g++ | scdoc | *-dev | fonts-* | clang | lld | wasi-libc | *-wasm32 | esbuild | python3-yaml) true ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

# Installs those of the packages that are missing, or lists them and fails.
need() {
    local package missing=()
    for package; do
        has_package "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ! has_apt; then
        echo "Please install these (named as in Debian), and run this again: ${missing[*]}" >&2
        return 2
    fi
    echo "Installing with apt-get: ${missing[*]}"
    [[ $INSTALLED == yes ]] || as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" >/dev/null
    INSTALLED=yes
}

# The same for a package that not every release has.
want() {
    if has_apt && ! has_package "$1" && [[ $(apt-cache show "$1" 2>/dev/null) ]]; then
        need "$1"
    fi
}

use_tools() {
    # Ours come first, since Debian's npm brings an older ESLint.
    export PATH=$TOOLS/node_modules/.bin:$PATH:$TOOLS/conda/bin NODE_PATH=$TOOLS/node_modules
}

install_node_tools() {
    command -v npm >/dev/null || need nodejs npm
    use_tools
    local package
    for package in "${NODE_NEEDS[@]}"; do
        if [[ ! -d $TOOLS/node_modules/${package%@*} ]]; then
            echo "Installing with npm, in $TOOLS: ${NODE_NEEDS[*]}"
            npm install --silent --no-audit --no-fund --ignore-scripts --prefix "$TOOLS" "${NODE_NEEDS[@]}"
            return
        fi
    done
}

install_tools() {
    need "${TOOL_NEEDS[@]}"
    install_node_tools
    if ! command -v actionlint >/dev/null; then
        if command -v micromamba >/dev/null; then
            echo "Installing with micromamba, in $TOOLS: actionlint"
            micromamba create -q -y -p "$TOOLS/conda" -c conda-forge actionlint
        else
            echo "Without actionlint, or micromamba to install it, the test of the workflows is skipped."
        fi
    fi
}

# The solvers that a benchmark races against. Debian has no Python package of CP-SAT.
install_rivals() {
    [[ -x $TOOLS/rivals/bin/python ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "This benchmark needs micromamba, to install clingo and OR-Tools." >&2
        return 2
    fi
    echo "Installing with micromamba, in $TOOLS: clingo and OR-Tools"
    micromamba create -q -y -p "$TOOLS/rivals" -c conda-forge python=3.11 clingo ortools-python
}
