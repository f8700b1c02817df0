# shellcheck shell=bash
# The asm reader by itself: each row of each target's table.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_port

sanitize=('-fsanitize=address,undefined' -fno-sanitize-recover=all)
if ! $CC "${sanitize[@]}" -x c - -o empty <<<'int main () {}' || ! ./empty; then
  unsupported "$CC has no sanitizers that work here; running without"
  sanitize=()
fi
build_reader "${sanitize[@]}"

agrees() { ./read-asm "$PORT" <"$1" >verdicts && diff "$1" verdicts; }
for table in common "$PORT"; do
  check "every row of the table $table" agrees "$HERE/tables/$table"
done

printf 'ok\t-\tret\n' >wrong
check "a wrong row would be seen" exits 1 agrees wrong

# repeated COUNT TEXT: a row with COUNT copies of TEXT, numbered at its two "%d".
repeated() {
  awk -v count="$1" -v text="$2" 'BEGIN { printf "ok\t-\tnop; "
    for (i = 0; i < count; i++) printf text, i, i
    print "" }'
}
case $PORT in
x86) branch=jnz ;;
aarch64) branch=b.ne ;;
riscv) branch='bnez a0,' ;;
esac
repeated 30000 "$branch l%d; l%d: $branch 1f; 1: " >labels
check "30,000 labels are followed" agrees labels
