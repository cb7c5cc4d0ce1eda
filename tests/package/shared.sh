# With BUILD_SHARED_LIBS, the libraries have sonames, export only what the headers declare, and work.
# shellcheck shell=bash source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
static=$prefix prefix="$scratch/shared prefix"

enter shared
[[ ! $(find "$prefix" -name '*.a') ]]
for name in app physics pool slime; do
    readelf --dynamic "$prefix/lib/libcarom_$name.so" | grep -E "SONAME.*libcarom_$name\.so\.[0-9]+]"
done

# Each name that is both defined and declared is exported, by one library, and no other name is.
printf '#include "%s"\n' "$prefix"/include/carom/*.h | cc -E -P "-I$prefix/include" - >declared
diff <(nm --extern-only --defined-only "$static"/lib/libcarom_*.a | awk 'NF == 3 { print $3 }' |
    grep -owFf - declared | sort -u) \
    <(nm --dynamic --defined-only "$prefix"/lib/libcarom_*.so |
        awk 'NF == 3 && tolower($3) !~ /^glad_/ { print $3 }' | sort)

build_project "$here/physics" -DCMAKE_PREFIX_PATH="$prefix"
[[ $(build/swap) == "$swapped" && $(build/train) == "pro wins" ]]

PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs carom-pool |
    xargs cc -o rack "$here/pool/rack.c"
[[ $(LD_LIBRARY_PATH=$prefix/lib ./rack) == "9-ball is won" ]]

enter shared_game
save_from_page docs/new-game.md pegs.c main.c CMakeLists.txt
build_project . -DCMAKE_PREFIX_PATH="$prefix"
ldd build/pegs | grep libcarom_app
plays_until "$pegs_scored" build/pegs
