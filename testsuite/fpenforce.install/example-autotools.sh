# shellcheck shell=bash
# The example for autotools: libtool with LTO.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

need autoreconf libtoolize pkg-config
need_native
install_privately
copy_example autotools
cd autotools || exit
built=(.libs/collatz .libs/libcollatz.so)

quietly autoreconf -i
quietly ./configure --with-fpenforce CC="$GCC" CFLAGS="-O2 -flto $DISTRO_FLAGS"
quietly make FPENFORCE_{CFLAGS,LIBS}=-fplugin="$LOADER"
check "libtool loses -fplugin" unenforced "${built[@]}"

quietly make clean all
check "but keeps the specs file" enforced "${built[@]}"

recipe "The specs file" 2 | sed s/hot_loop/collatz/ >exclude.specs
quietly make clean all LDFLAGS="-specs=$SPECS -specs=$PWD/exclude.specs"
check "and an argument in a specs file of one's own" \
  equal "$(found "${built[@]}")" collatz_steps

use_wrappers
quietly ./configure --without-fpenforce --disable-shared CC=fpenforce-gcc CFLAGS="-O2 -flto"
quietly make clean all
check "the wrapper enforces a static library, with no flag" enforced ./collatz
