# shellcheck shell=bash
# The plugin's manual page is installed, and has every argument and cause.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

need groff
install_privately
for page in {dh_,}fpenforce; do
  exits 0 groff -man -ww -Tascii -P-cbou "$PREFIX/share/man/man1/$page.1"
  check "$page.1 has no fault" test ! -s stderr
done

"$GCC" "${ENFORCE[@]}" -v --help >help 2>&1 || true
arguments=$(sed -n "s/^ *$ARG-\([a-z-]*\).*/\1/p" help | sort -u)
check "the plugin lists its arguments" test -n "$arguments"
for argument in $arguments; do
  check "the page has $argument" has stdout "^ {5,7}$argument(=|\[=|  |\$| [A-Z])"
done

# The first string of each entry in the table of causes.
causes=$(tr -d ' \n' <"$SRCDIR/plugin/support/verdict.c" | grep -oP '\[CAUSE_\w+\]=\{"\K[^"]+')
for cause in $causes; do
  check "the page has the cause $cause" has <(sed -n '/^CAUSES/,/^FILES/p' stdout) "^ {5,7}$cause( |\$)"
done
