# shellcheck shell=bash
# The tarball of make dist holds every file that git tracks.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
need git
[[ -e $SRCDIR/.git ]] || skip "needs a git checkout"

# lacking FOLDER: the tracked files that are not in it.
lacking() {
  local file
  git -C "$SRCDIR" ls-files -z | while IFS= read -rd '' file; do
    [[ -e $1/$file ]] || echo "$file"
  done
}

# Automake takes only a relative name.
check "make distdir" exits 0 \
  make -C "$BUILDDIR" distdir distdir="$(realpath --relative-to="$BUILDDIR" tree)"
check "no tracked file is left out" prints_nothing lacking tree
rm tree/quickstart
check "one that was would be named" prints quickstart lacking tree
