# Sourced by the scripts beside it: the Debian and Ubuntu packages, and how to build.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# make is for a project of your own, since CMake chooses it by default.
play_packages=(cmake ninja-build make gcc libc6-dev pkg-config libglfw3-dev libcglm-dev libstb-dev
    libjansson-dev libopenal-dev libfontconfig-dev fonts-lato libgl1 libgl1-mesa-dri libpulse0
    libwebsockets-dev libuv1-dev libssl-dev libsqlite3-dev libqrencode-dev)
test_packages=("${play_packages[@]}" libcmocka-dev xvfb xauth xdotool libx11-dev libxtst-dev
    glslang-tools g++ git dpkg-dev file fonts-wqy-microhei nginx-light openssl curl)
web_packages=(cmake ninja-build libcglm-dev libstb-dev fonts-lato libharfbuzz-bin python3)
windows_packages=(cmake ninja-build gcc-mingw-w64-x86-64-win32 libcglm-dev libstb-dev fonts-lato)
wine_packages=("${test_packages[@]}" wine wine64 unzip)
lint_packages=(clang clang-format clang-tidy shellcheck flake8)

# install_missing PACKAGE...
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu: docs/building.md lists the packages to install." >&2
        return
    fi
    local package missing=() sudo=()
    for package; do
        dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null |
            grep -x installed >/dev/null || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Carom needs these packages, and will install them now: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        sudo=(sudo)
    fi
    # One unreachable third-party source fails the update, yet does not stop the install.
    "${sudo[@]}" apt-get update -qq || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}"
}

# configure FOLDER [CMAKE_OPTION...]. A folder that exists keeps the generator that made it.
configure() {
    CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S "$root" --log-level=WARNING -B "$@"
}

cores=$(getconf _NPROCESSORS_ONLN)

# build FOLDER [BUILD_OPTION...]
build() {
    cmake --build "$@" --parallel "$cores"
}

# Installs what a build for the browser needs. An emsdk that is on the PATH is used as it is.
use_emscripten() {
    install_missing "${web_packages[@]}"
    command -v emcmake >/dev/null || install_missing emscripten
    # Debian's Emscripten needs Debian's Node modules, which another build of Node does not look for.
    export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
    # Python starts for each file, and a version manager's takes nearly twice as long.
    [[ ! -x /usr/bin/python3 ]] || export EMSDK_PYTHON=${EMSDK_PYTHON:-/usr/bin/python3}
    "$root/scripts/sources" jansson
}

# configure_web FOLDER [CMAKE_OPTION...]
configure_web() {
    CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} emcmake cmake -S "$root" --log-level=WARNING -B "$@"
}
