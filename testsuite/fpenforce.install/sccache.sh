# shellcheck shell=bash
# Through the wrapper, sccache misses when the plugin changes.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"
. "$HERE/lib/server.sh"

need sccache
install_privately
use_wrappers
unset "${!SCCACHE_@}"
export SCCACHE_DIR=$PWD/cache SCCACHE_SERVER_PORT=$SERVER_PORT
SCCACHE_START_SERVER=1 SCCACHE_NO_DAEMON=1 serve sccache

# compiles_with hits|misses COMPILER FLAG...
compiles_with() {
  sccache --zero-stats >/dev/null &&
    sccache "${@:2}" -O2 -c "${PROGRAM[0]}" -o out.o &&
    sccache --show-stats --stats-format=json >stats &&
    prints 1 jq "[.stats.cache_$1.counts[]] | add" stats
}

check "the plain build is a miss" compiles_with misses gcc
check "and wrong" dirty out.o
check "with the wrapper, a miss" compiles_with misses fpenforce-gcc
check "then a hit" compiles_with hits fpenforce-gcc
check "which is enforced" clean out.o

install_privately
check "the same plugin again is a hit" compiles_with hits fpenforce-gcc

install_changed_plugin
check "a changed plugin is a miss" compiles_with misses fpenforce-gcc
