# The recipes build against the installation. The windowless ones print what the page shows, and the
# game starts.
# shellcheck shell=bash source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

enter recipes
page=docs/recipes.md
strict="-std=c17 -Wall -Wextra -Wpedantic -Werror"
flags=$(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs carom-physics)
programs=$(sed -nE 's/^```c (\w+)\.c$/\1/p' "$root/$page" | grep -vx putt)
for name in $programs; do
    save_from_page $page "$name.c" "$name.txt"
    xargs cc -o "$name" "$name.c" <<<"$strict $flags"
    timeout 60 "./$name" | diff "$name.txt" -
done

save_from_page $page putt.c course.json
cp "$root/assets/icon.png" ball.png
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(putt C)
find_package(carom REQUIRED COMPONENTS app)
add_executable(putt putt.c)
target_link_libraries(putt PRIVATE carom::app)
carom_embed(putt course.json ball.png)
END
build_project . -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_FLAGS="$strict"
plays_until 'Strokes 0' build/putt
