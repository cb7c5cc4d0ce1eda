# Each installed header compiles alone, as C and as C++, and has its page in the reference. C++ can
# link what they declare.
# shellcheck shell=bash source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

enter headers
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
strict=(-Wall -Wextra -Wpedantic -Werror -fsyntax-only "-I$prefix/include")
for header in "$prefix"/include/carom/*.h; do
    echo "#include <carom/${header##*/}>" | tee -a all.cpp >one.c
    ls "$root/docs/reference/$(basename "$header" .h).md"
    cc -std=c17 "${strict[@]}" one.c
    c++ -std=c++17 "${strict[@]}" -x c++ one.c
done
cc -std=c17 "${strict[@]}" -x c all.cpp # and no two declare the same name

# Take the address of every function that the headers declare: a mangled name would not link.
nm --defined-only --extern-only "$prefix"/lib/libcarom_*.a | awk '$2 == "T" { print $3 }' >defined
c++ -E -P "-I$prefix/include" all.cpp | grep -owFf defined | sort -u |
    sed 's/.*/auto address_of_& = \&&;/' >addresses
grep carom_main addresses
cat addresses "$here/physics/swap.c" >>all.cpp
pkg-config --cflags --libs carom carom-pool carom-slime | xargs c++ -o swap all.cpp
[[ $(./swap) == "$swapped" ]]
