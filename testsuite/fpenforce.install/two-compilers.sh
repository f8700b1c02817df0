# shellcheck shell=bash
# Two compilers share the loader, and come and go separately.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

other=$(other_compiler)
[[ $other ]] || skip "there is no second GCC with plugin headers"
install_privately

# This build's plugin, in the other's place, is what an update of GCC leaves.
for_other() {
  quietly make_in "$PREFIX" GCC_PLUGIN_DIR="$(plugin_folder "$other")" "$1"
}
for_other install
check "the first compiler keeps its plugin" enforces -specs="$SPECS"
GCC=$other check "the second gets its own" exits 1 build -specs="$SPECS"
check "which is found to be stale" \
  has stderr "prefix/lib/gcc/.*/${other#gcc-}/plugin/.* built for GCC $GCC_MAJOR"

for_other uninstall
check "the first outlives the second" enforces -specs="$SPECS"
quietly make_in "$PREFIX" uninstall
check "the shared files go with the last" no_files_in "$PREFIX"
