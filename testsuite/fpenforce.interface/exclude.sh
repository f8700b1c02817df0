# shellcheck shell=bash
# exclude= matches source and assembler names, and leaves the code alone.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port

# excluded COMPILER SOURCE PATTERNS...: the functions that these leave alone.
excluded() {
  local patterns=("${@:3}")
  rm -f report
  "$1" -O2 "${ENFORCE[@]}" "${patterns[@]/#/$ARG-exclude=}" \
    "$ARG-report=report" -c "$2" -o out.o &&
    named exempt report | xargs
}

cat >names.c <<'EOF'
long one (long x) { return 3 * x; }
long two (long x) { return 5 * x; }
long renamed (long) __asm__ ("in_object");
long renamed (long x) { return 7 * x; }
static __attribute__ ((noinline)) long cloned (long x, long y) { return x / y; }
long user (long x) { return cloned (x, 11) + 1; }
EOF
check "a list" equal "$(excluded "$GCC" names.c one,two)" "one two"
check "globs, repeated" equal "$(excluded "$GCC" names.c 'o?e' 't*')" "one two"
check "only whole names" prints_nothing excluded "$GCC" names.c on
check "a source name" equal "$(excluded "$GCC" names.c renamed)" in_object
check "an assembler name" equal "$(excluded "$GCC" names.c in_object)" in_object
check "a clone" has <(excluded "$GCC" names.c cloned) '^cloned\.constprop'

excluded "$GCC" names.c '*' >/dev/null
"$GCC" -O2 -c names.c -o plain.o
check "what is excluded is compiled as GCC would" cmp out.o plain.o

need "$GXX"
cat >names.cc <<'EOF'
namespace net { struct port { long send (long); long poll (long); }; }
long net::port::send (long x) { return 3 * x; }
long net::port::poll (long x) { return 5 * x; }
EOF
for pattern in send net::port::send '*::se*' _ZN3net4port4sendEl; do
  check "C++ by $pattern" \
    equal "$(excluded "$GXX" names.cc "$pattern")" _ZN3net4port4sendEl
done
