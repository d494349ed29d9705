# shellcheck shell=bash disable=SC2034 # the lists are for the scripts that source this
# What `dev` and the benchmarks do first: install packages, fetch programs and build. Source it at the checkout's root.
set -euo pipefail

build_packages=(
    cmake
    g++
    libboost-json1.81-dev
    libboost1.81-dev
    libbz2-dev
    libcjson-dev
    libcli11-dev
    libcurl4-openssl-dev
    libdeflate-dev
    libfmt-dev
    libfreetype-dev
    libjpeg62-turbo-dev
    liblz4-dev
    libmpg123-dev
    libpugixml-dev
    libpng-dev
    libqoi-dev
    libseccomp-dev
    libsndfile1-dev
    libspdlog-dev
    libssl-dev
    libstb-dev
    libutf8proc-dev
    libuv1-dev
    libvorbis-dev
    libwebp-dev
    libxxhash-dev
    libzip-dev
    libzstd-dev
    ninja-build
    pkg-config
    zlib1g-dev
)
test_packages=(
    "${build_packages[@]}"
    libassimp-dev
    libgmock-dev
    libgtest-dev
    libphysfs-dev
    libsdl2-dev
    locales
)
clang_packages=(
    clang-19
    libclang-rt-19-dev
    llvm-19
)
windows_packages=(
    cmake
    dpkg-dev
    g++-mingw-w64-x86-64-posix
    libboost1.81-dev
    libcli11-dev
    libqoi-dev
    libstb-dev
    libz-mingw-w64-dev
    nasm
    ninja-build
    pkg-config
    wine
    wine64
)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so install the equivalents of these yourself: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing: ${missing[*]}" >&2
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
    fi
}

# conda_environment NAME PACKAGE... puts programs from conda-forge first on the PATH.
conda_environment() {
    local prefix=${LARDER_TOOLS:-$PWD/build/tools}/$1
    if [[ $(cat "$prefix/packages" 2>/dev/null) != "${*:2}" ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "Install micromamba, which fetches these from conda-forge: ${*:2}" >&2
            exit 1
        fi
        install_packages ca-certificates
        echo "Installing: ${*:2}" >&2
        rm -rf "$prefix"
        micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "${@:2}" >/dev/null
        echo "${*:2}" >"$prefix/packages"
    fi
    export CONDA_PREFIX=$prefix PATH=$prefix/bin:$PATH
}

# Call it after configuring, so that CMake finds none of its libraries.
python_environment() {
    conda_environment python python=3.12 cffi distributed mypy numpy pillow pip pytest ruff scikit-build-core
}

dotnet_environment() {
    conda_environment dotnet dotnet-sdk=8
    export DOTNET_ROOT=$CONDA_PREFIX/lib/dotnet DOTNET_CLI_TELEMETRY_OPTOUT=true DOTNET_NOLOGO=true
    PATH=$DOTNET_ROOT:$PATH
    python_environment # for the package's declarations
}

# fetch_from_package PACKAGE PATH FILE keeps what the package installs at PATH, zipped if it is a folder.
fetch_from_package() {
    local target=$PWD/build/bench-data/$3 unpacked=build/bench-data/unpacked
    [[ -f $target ]] && return
    echo "Fetching $1" >&2
    rm -rf "$unpacked"
    mkdir -p "$unpacked"
    (
        cd "$unpacked"
        apt-get download -qq "$1" || { as_root apt-get update -qq && apt-get download -qq "$1"; }
        dpkg -x ./*.deb .
        if [[ -d $2 ]]; then
            cd "$2"
            zip -qr "$OLDPWD/game.zip" .
            mv "$OLDPWD/game.zip" "$target"
        else
            mv "$2" "$target"
        fi
    )
    rm -rf "$unpacked"
}

team_environment() {
    fetch_from_package nginx usr/sbin/nginx nginx # installing it would start a public web server
    PATH=$PWD/build/bench-data:$PATH
    conda_environment team python=3.12 cffi cryptography distributed numpy pip pytest scikit-build-core
}

# configure PRESET TESTS, where TESTS is ON or OFF
configure() {
    cmake --preset "$1" -DLARDER_BUILD_TESTS="$2" -DCMAKE_COMPILE_WARNING_AS_ERROR="${CI:-false}"
}

# compile PRESET [TARGET]
compile() {
    cmake --build --preset "$1" --parallel "$(nproc)" ${2:+--target "$2"}
}

# What the bindings package, and the third-party plugins that their tests load.
build_runtime() {
    install_packages "${test_packages[@]}" git patchelf
    configure release ON
    cmake --build --preset release --parallel "$(nproc)" --target larder_cli dialogue waves
}
