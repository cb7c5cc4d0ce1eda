# The physics and the training library work where CMake and pkg-config can find nothing else.
# shellcheck shell=bash source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=
bare=("-DCMAKE_FIND_ROOT_PATH=$prefix" "-DCMAKE_PREFIX_PATH=$prefix"
    -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,LIBRARY,INCLUDE}"=ONLY")

enter physics_installed
build_project "$here/physics" "${bare[@]}"
[[ $(build/swap) == "$swapped" ]]
[[ $(build/train) == "pro wins" ]]

pkg-config --cflags --libs carom-physics | xargs cc -o swap "$here/physics/swap.c"
[[ $(./swap) == "$swapped" ]]
pkg-config --cflags --libs carom-slime | xargs cc -o train "$here/physics/train.c"
[[ $(./train) == "pro wins" ]]

# The library exports what its headers declare, and no more. What its files share is hidden, and
# cannot clash with a program's names.
symbols() {
    readelf --syms --wide "$prefix/lib/libcarom_physics.a" |
        awk -v visibility="$1" '$5 == "GLOBAL" && $6 == visibility && $7 != "UND" { print $8 }' | sort
}
diff <(symbols DEFAULT) <(grep -hoP '^CAROM_API .*?\Kcarom_\w+(?=\()' "$prefix"/include/carom/*.h |
    grep -v '^carom_pool_' | sort)
[[ $(symbols HIDDEN | grep -c '^carom_') == $(symbols HIDDEN | wc -l) ]]

# Asking for the window there fails, and says what is missing.
enter physics_refused
save_from_page docs/new-game.md CMakeLists.txt
refusal=$(cmake -S . -B build "${bare[@]}" 2>&1) && exit 1
[[ $refusal == *GLFW* ]]

enter physics_from_source
git clone --quiet "$scratch/carom.git" carom
build_project "$here/physics" "${bare[@]}" -DCAROM_SOURCE="$PWD/carom"
[[ $(build/swap) == "$swapped" ]]

enter physics_alone
build_project "$scratch/physics_from_source/carom" "${bare[@]}" -DCAROM_APP=OFF -DCAROM_GAMES=OFF
cmake --install build --prefix installed
[[ -f installed/include/carom/physics.h && ! -e installed/include/carom/app.h ]]
