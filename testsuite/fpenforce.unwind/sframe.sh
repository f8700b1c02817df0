# shellcheck shell=bash
# Repaired code assembles with --gsframe, and every instruction has a true row.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_arch x86_64 aarch64
need_checker

objdump=$("$GCC" -print-prog-name=objdump)
"$GCC" -Wa,--gsframe -c -x c /dev/null -o empty.o 2>/dev/null ||
  skip "this assembler has no --gsframe"

cat >shapes.c <<'EOF'
long slow (long);
long leaf (long x) { return 3 * x; }
long tail_calls (long x) { return slow (x + 1); }
long wrapped (long *n) { return *n > 0 ? --*n : slow (*n) + *n; }
long two_exits (long *n, long x) { if (x < 0) return slow (-x); if (x) return *n; return slow (*n) + 1; }
long scheduled (void) { return slow (0) * 77 + 5; }
EOF
build() { "$GCC" -O2 -fomit-frame-pointer -fno-reorder-blocks-and-partition -fPIC -shared -nostdlib \
  -Wa,--gsframe,--fatal-warnings shapes.c "$@"; }

# wrong_rows FILE: the instructions whose row is not what the code implies of a
# function that is all inside its frame.
wrong_rows() {
  "$objdump" --sframe "$1" >rows && "$objdump" -d -j .text --no-show-raw-insn "$1" >code &&
    awk -v arch="$ARCH" '
      function address(hex) { sub(/^0+/, "", hex); sub(/:$/, "", hex); return hex }
      FILENAME == ARGV[1] { if ($2 ~ /^(sp|fp)\+/) row[address($1)] = $2 " " $3 " " $4; next }
      /^[0-9a-f]+ <.*>:$/ { count = 0; rule = "none"; next }
      $1 !~ /^[0-9a-f]+:$/ || /nop|xchg +%ax|endbr64/ { if (address($1) in row) rule = row[address($1)]; next }
      {
        if (address($1) in row) rule = row[address($1)]
        count++; judged++
        outside = count == 1 || torn_down
        if (arch == "x86_64")
          wanted = outside ? "^sp\\+8 " : count == 2 ? "^sp\\+16 c-16" : "^fp\\+16 c-16"
        else {
          if (count == 1) { size = $NF; gsub(/[^0-9]/, "", size) }
          wanted = outside ? "^sp\\+0 u u" : "^(sp|fp)\\+" size " c-" size " c-" size - 8
        }
        if (rule !~ wanted) print $0 ": " rule
        torn_down = $0 ~ /pop +%rbp|leave|ldp\tx29, x30/
      }
      END { exit judged < 20 }' rows code
}

build -o plain.so
check "plain GCC gets these wrong" dirty plain.so
wrong_rows plain.so >wrong
check "and its rows are those of other code" test -s wrong
check "the repaired code assembles with no warning" exits 0 build "${ENFORCE[@]}" -o enforced.so
check "it complies" clean enforced.so
check "each instruction has its true row" prints_nothing wrong_rows enforced.so
check "it assembles under the distributions' flags too" \
  exits 0 build "${DISTRO[@]}" "${ENFORCE[@]}" -o hoisted.so
check "with true rows" prints_nothing wrong_rows hoisted.so
