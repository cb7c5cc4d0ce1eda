# <carom/pool.h> works from the installation, by CMake and by pkg-config.
# shellcheck shell=bash source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

enter pool
build_project "$here/pool" -DCMAKE_PREFIX_PATH="$prefix"
[[ $(build/rack) == "9-ball is won" ]]

export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
save_from_page docs/python.md break.c
pkg-config --cflags --libs carom-pool | xargs cc -o break break.c
./break | grep -E '^[0-9]+ events'
