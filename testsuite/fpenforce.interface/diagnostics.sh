# shellcheck shell=bash
# What the warnings say, and what can and cannot promote or hide them.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port

compile() { "$GCC" -O2 "${DISTRO[@]}" "$@" -c "$TOOLS/causes.c" -o out.o; }
line_of() { grep -n "$1" "$TOOLS/causes.c" | cut -d: -f1; }
count() { grep -c -- "$1" stderr; }

compile -g
mv out.o plain.o
check "an audit succeeds" exits 0 compile -g "${AUDIT[@]}" "$ARG-report=report"
check "it changes no byte, even of the debug info" cmp plain.o out.o
violations=$(named violation report | grep -c .)
check "it warns once for each violation" equal "$(count warning:)" "$violations"
check "a warning has the function, its place and the cause" has stderr \
  "causes.c:$(line_of DECLARED):.*warning: 'wrapped' .*\[fpenforce: shrink-wrapped\]"
check "a note points at the call" has stderr \
  "causes.c:$(line_of PULLS):.*note: the prologue was pulled down"
check "a note gives the cure" has stderr "note: use -fno-shrink-wrap.*$ARG-warn"
check "an exempt function gets no warning" lacks stderr opted_out

check "-Werror does not promote them" \
  exits 0 compile -Wall -Werror -Wfatal-errors "${AUDIT[@]}"
check "or hide them" equal "$(count warning:)" "$violations"
cat >later.c <<'EOF'
long first (long x) { return 3 * x; }
int second (void) { int unset; return unset; }
EOF
check "but it still promotes GCC's own afterwards" \
  exits 1 "$GCC" -O2 -Wall -Werror "${AUDIT[@]}" -c later.c

for flag in -w "$ARG-quiet"; do
  exits 0 compile "${AUDIT[@]}" "$flag"
  check "$flag silences them, notes and all" test ! -s stderr
done

rm out.o
check "error fails the build" exits 1 compile "${AUDIT[@]}" "$ARG-error"
check "and names every function" equal "$(count ': error:')" "$violations"
check "and leaves no output" test ! -e out.o
check "-w and quiet cannot open that gate" \
  exits 1 compile -w "${AUDIT[@]}" "$ARG-error" "$ARG-quiet"
check "error passes what was repaired" exits 0 compile "${ENFORCE[@]}" "$ARG-error"
check "enforcing is silent" test ! -s stderr

exits 0 compile "${ENFORCE[@]}" "$ARG-verbose" -Werror
check "verbose notes a repair" has stderr "note: 'wrapped' is repaired.*shrink-wrapped"
check "verbose notes an exemption" has stderr "note: 'opted_out' is exempt"

cat >stuck.c <<'EOF'
void stuck (void)
{
  __asm__ volatile ("ret");
}
EOF
exits 0 "$GCC" -O2 -Werror "${ENFORCE[@]}" -c stuck.c
check "what cannot be repaired is a warning" has stderr "warning: 'stuck'.*asm-stack"
check "with a note at the asm" has stderr '^stuck.c:3:.*note: this asm'
check "or an error, on request" exits 1 "$GCC" -O2 "${ENFORCE[@]}" "$ARG-error" -c stuck.c

mkdir system
echo 'long from_header (long x) { return 3 * x; }' >system/header.h
echo '#include <header.h>' >user.c
exits 0 "$GCC" -O2 -isystem system "${AUDIT[@]}" -c user.c
check "a system header hides nothing" has stderr "warning: 'from_header'"

# structured FORMAT FILTER: FILTER holds for the output in FORMAT.
structured() {
  if "$GCC" "-fdiagnostics-format=$1" -fsyntax-only -x c /dev/null 2>/dev/null; then
    exits 0 compile "${AUDIT[@]}" "-fdiagnostics-format=$1"
    check "the warnings and their notes are in $1" jq -e "$2" stderr >/dev/null
  else
    unsupported "GCC $GCC_MAJOR has no $1 diagnostics"
  fi
}
structured json 'any(.kind == "warning" and (.message | test("wrapped"))
  and (.children | length) == 2)'
structured sarif-stderr '.runs[0].results | any(.level == "warning"
  and (.message.text | test("wrapped")) and (.relatedLocations | length) == 2)'
