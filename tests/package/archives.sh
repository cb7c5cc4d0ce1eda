# The .deb and the .tar.gz hold a whole installation, and the .deb asks for what it needs.
# shellcheck shell=bash source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

enter archives
dpkg-deb --extract "$scratch"/packages/carom_*.deb deb
mkdir tar
tar --extract --file "$scratch"/packages/carom-*.tar.gz --directory tar --strip-components 1

for top in deb/usr tar; do
    ls $top/include/carom/app.h $top/lib/pkgconfig/carom.pc $top/lib/cmake/carom/carom-config.cmake \
        $top/share/man/man6/carom{,-sim}.6.gz $top/share/applications/carom.desktop
    file $top/share/icons/hicolor/256x256/apps/carom.png | grep '256 x 256'
    for holder in 'Carom contributors' 'Open Font License' 'Sean Barrett' Aslantas Khronos; do
        grep -m 1 "$holder" $top/share/doc/carom/copyright
    done
    $top/bin/carom --version
    $top/bin/carom-sim --version
done

depends=$(dpkg-deb --field "$scratch"/packages/carom_*.deb Depends)
for package in libc6 libglfw3 libopenal1 libjansson4 libgl1; do
    [[ $depends == *$package* ]]
done
[[ $depends != *-dev* ]]
