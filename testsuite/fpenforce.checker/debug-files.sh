# shellcheck shell=bash
# Names for a stripped file, from debug files on this machine.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_x86_64
need objcopy readelf

build() {
  $CC -O2 -g -shared -fPIC -fvisibility=hidden -Wl,--build-id "$@" \
    "$INPUTS/shapes.c"
}
build -o full.so
objcopy --only-keep-debug full.so full.debug
objcopy --strip-all full.so stripped.so
check "without one, functions go by address" \
  equal "$(verdicts stripped.so | grep -c '^0x.* no-frame$')" 2

id=$(readelf -n full.so | awk '/Build ID/ { print $3 }')
mkdir -p "store/.build-id/${id:0:2}"
cp full.debug "store/.build-id/${id:0:2}/${id:2}.debug"
check "found by build ID" \
  equal "$(verdict leaf --debug-dir="$PWD/store" stripped.so)" no-frame
check "in a relative folder too" \
  equal "$(verdict leaf --debug-dir=store stripped.so)" no-frame

objcopy --add-gnu-debuglink=full.debug stripped.so linked.so
check "found by debug link" equal "$(verdict leaf linked.so)" no-frame
check "a debug file is not itself checked" refuses 'holds no code' full.debug

build -O0 -o other.so
objcopy --only-keep-debug other.so full.debug
check "that of another build is not believed" prints_nothing verdict leaf linked.so

# debuginfod's client also takes file URLs, so a folder can play the server.
mkdir -p "server/buildid/$id"
cp "store/.build-id/${id:0:2}/${id:2}.debug" "server/buildid/$id/debuginfo"
export DEBUGINFOD_URLS=file://$PWD/server DEBUGINFOD_CACHE_PATH=$PWD/cache
check "no server is asked" prints_nothing verdict leaf stripped.so
