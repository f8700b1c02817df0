# shellcheck shell=bash
# Running the very lines of the packagers' page.
# SPDX-License-Identifier: GPL-3.0-or-later

# recipe HEADING [NUMBER]: a block of code from the packagers' page.
recipe() {
  awk -v heading="$1" -v number="${2-1}" '
    /^```/ { fences++; next }
    fences % 2 == 0 && sub(/^#+ /, "") { here = $0 == heading; fences = 0 }
    here && fences == 2 * number - 1 { print; found = 1 }
    END { exit !found }' "$SRCDIR/docs/packaging.md"
}

# follow HEADING [NUMBER...]: paste those blocks into one shell.
follow() {
  local number lines
  (($# > 1)) || set -- "$1" 1
  lines=$(for number in "${@:2}"; do recipe "$1" "$number" || exit; done) &&
    bash -ec "$lines"
}
