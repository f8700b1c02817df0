# shellcheck shell=bash
# How each benchmark of the matrix's programs starts.
# Usage: . setup.sh MAKE-TARGET
# SPDX-License-Identifier: GPL-3.0-or-later

shopt -s inherit_errexit extglob
export LC_ALL=C
unset MAKEFLAGS MAKELEVEL MFLAGS

. ../testsuite/environment
BENCH=$SRCDIR/bench
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
for file in remake compilers matrix build redis; do
  # shellcheck source=/dev/null
  . "$BENCH/$file.sh"
done

make_target=$1
die() {
  echo "make $make_target: $1" >&2
  exit 1
}

# keep FILE INPUT... -- COMMAND...: remake FILE, and note it for a report.
kept=()
keep() {
  remake "$@"
  kept+=("$1")
}
