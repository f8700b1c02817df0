# shellcheck shell=bash
# With the specs file, ccache misses when the plugin changes.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

need ccache
install_privately
export CCACHE_DIR=$PWD/cache CCACHE_TEMPDIR=$PWD/cache
# By default the date of the specs file would do; this is the harder case.
export CCACHE_COMPILERCHECK=content

# compiles_with hit|miss FLAG...
compiles_with() {
  rm -f stats
  # shellcheck disable=SC2086 # A command with its flags.
  CCACHE_STATSLOG=stats ccache $GCC -O2 -c "${PROGRAM[0]}" -o out.o "${@:2}" &&
    if [[ $1 == hit ]]; then has stats _cache_hit; else has stats ^cache_miss; fi
}

check "the plain build is a miss" compiles_with miss
check "and wrong" dirty out.o
check "with the specs file, a miss" compiles_with miss -specs="$SPECS"
check "then a hit" compiles_with hit -specs="$SPECS"
check "which is enforced" clean out.o

install_privately
check "the same plugin again is a hit" compiles_with hit -specs="$SPECS"

install_changed_plugin
check "a changed plugin is a miss" compiles_with miss -specs="$SPECS"
