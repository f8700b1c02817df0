# shellcheck shell=bash
# The compiler wrappers, for builds that drop flags.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

install_privately "$PWD/100% mine"
use_wrappers
# shellcheck disable=SC2016 # make expands it.
printf 'a.out: FORCE\n\t$(CC) -O2 -flto %s\nFORCE:\n' "${PROGRAM[*]}" >Makefile

quietly make CC=gcc CFLAGS="-specs=$SPECS"
check "a build that ignores CFLAGS is wrong" unenforced ./a.out
quietly follow "Builds that drop or refuse flags"
check "the page's command enforces it" enforced ./a.out

echo 'int twice (int n) { return 2 * n; }' >'a leaf.cc'
fpenforce-g++ -O2 -c 'a leaf.cc' -o leaf.o
check "C++, and a name with a space" clean leaf.o

GCC=fpenforce-gcc check "it takes the plugin's arguments" leaves_alone "$ARG-disable"
GCC=fpenforce-gcc check "and a build's own -fplugin" enforces -fplugin=fpenforce.so
for tool in gcc-ar gcc-nm gcc-ranlib; do
  check "fpenforce-$tool is $tool" cmp <(fpenforce-$tool --version) <($tool --version)
done
mv compilers/{,other-}gcc
ln -s "$PREFIX/bin/fpenforce-gcc" compilers/fpenforce-other-gcc
GCC=fpenforce-other-gcc check "a link names another compiler" enforces
ln -s "$PREFIX/bin/fpenforce-gcc" compilers/gcc
check "one that would run itself is refused" exits 2 timeout 60 gcc --version
check "and told why" has stderr 'must be named fpenforce-COMPILER'
