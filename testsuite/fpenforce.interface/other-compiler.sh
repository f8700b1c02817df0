# shellcheck shell=bash
# Only the compiler that the plugin was built for may run it, wherever that
# compiler has been moved to.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"

version=$("$GCC" -dumpfullversion)
tried=0
for other in gcc-{11..16} {aarch64,riscv64}-linux-gnu-gcc-12; do
  command -v "$other" >/dev/null || continue
  other_version=$("$other" -dumpfullversion) other_target=$("$other" -dumpmachine)
  [[ "$other_version $other_target" != "$version $TRIPLET" ]] || continue
  tried=$((tried + 1))

  check "$other is refused" exits 1 "$other" "${ENFORCE[@]}" -c "$TOOLS/causes.c" -o out.o
  check "with both names and the way to rebuild" has stderr \
    "built for GCC $version .*$TRIPLET, but this is GCC $other_version .*$other_target; .*TARGET_GCC="
  check "and no output" test ! -e out.o
  check "but disable still lets it build" \
    "$other" "${ENFORCE[@]}" "$ARG-disable" -S "$TOOLS/causes.c"
  check "and so does optional" exits 0 "$other" -Werror "${ENFORCE[@]}" \
    "$ARG-optional" "$ARG-error" -S "$TOOLS/causes.c" -o optional.s
  check "with a note" has stderr "note: .* built for GCC $version .*; compiling without it$"
  check "and nothing more" equal "$(wc -l <stderr)" 1
done
((tried > 0)) || unsupported "no other GCC is installed"

# A package manager that moves a compiler rewrites the paths in its configure
# line.  with_configuration FROM TO edits that line in a copy of cc1.
with_configuration() {
  mkdir -p moved
  perl -0777 -pe "s/\\Q$1\\E/$2/g or die" "$("$GCC" -print-prog-name=cc1)" >moved/cc1
  chmod +x moved/cc1
  LD_LIBRARY_PATH=$(dirname "$(realpath "$(command -v "$GCC")")")/../lib \
    "$GCC" -Bmoved/ "${ENFORCE[@]}" -S "$TOOLS/causes.c"
}
need perl
check "a relocated compiler is accepted" with_configuration '--prefix=\E\/.\Q' '--prefix=\/X'
check "one that is configured otherwise is not" \
  exits 1 with_configuration --enable-languages= --enable-languageZ=
check "and is called another build" has stderr 'another build of GCC'

# A distribution's update may change nothing but its own revision.
revision=$("$GCC" -v 2>&1 | sed -n "s/.*--with-pkgversion='[^ ']* \([^']*\)'.*/\1/p")
[[ $revision ]] || skip "the compiler has no revision in its configure line"
check "another revision of the package is refused" \
  exits 1 with_configuration "$revision'" "${revision%?}X'"
check "as another build" has stderr 'another build of GCC'
