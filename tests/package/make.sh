# Installs and packs a copy of the source, with the tutorial's game added to its menu.
# shellcheck shell=bash
ln -sfn "$(mktemp -d)" scratch
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

enter source
cp -R "$root"/{CMakeLists.txt,LICENSE,assets,docs,engine,games,python,shaders,third_party} .
git init --quiet --initial-branch main
git add --all
git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit --quiet -m Copy
git clone --quiet --bare . "$scratch/carom.git"

mkdir games/pegs
save_from_page docs/new-game.md pegs.c games/pegs/CMakeLists.txt
mv pegs.c games/pegs
from_page docs/new-game.md registration >>games/CMakeLists.txt

# A page stands in for the site, which only Emscripten can build.
mkdir -p build-web/site
echo 'The site' >build-web/site/index.html

build_project . -DCMAKE_INSTALL_LIBDIR=lib
cmake --install build --prefix "$scratch/prefix"
cpack --config build/CPackConfig.cmake -B "$scratch/packages"

build_project . -DBUILD_SHARED_LIBS=ON
cmake --install build --prefix "$scratch/shared prefix"

mv "$scratch/prefix" "$prefix"
cd "$scratch"
rm -rf source packages/_CPack_Packages
