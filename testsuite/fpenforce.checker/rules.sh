# shellcheck shell=bash
# The library's unwind rule at an address, on its own.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_x86_64
need nm objdump

with_library "$HERE/tools/rules.c" rules

# has_rules NAME COMPILER FLAG...: the assembler prints what is expected.
has_rules() {
  ASSEMBLER=$2 assemble "$1.o" "${@:3}" <"$INPUTS/rules.s" >expected
  $2 "${@:3}" -shared -nostdlib "$1.o" -o "$1"
  nm -n "$1" | awk '$3 ~ /^rule_/ { print $1 }' | ./rules "$1" >found
  [[ -s found ]] && diff expected found
}

check "x86-64" has_rules x86-64 "$CC" -Wl,-e,_start,-z,lazy
check "i386" has_rules i386 "$CC" -m32
for arch in aarch64 riscv64; do
  if compiler=$(cross_gcc $arch); then check $arch has_rules $arch "$compiler"; fi
done

plt_rules() {
  objdump -d -j .plt x86-64 | awk '/\t(push|jmp|bnd jmp)/ { print $1 }' |
    ./rules x86-64 | cut -d ' ' -f 2 | xargs
}
check "a lazy PLT: its head, then a stub" prints 'sp+8 sp+16 sp+0 sp+0 sp+8' plt_rules

$CXX -O2 -fomit-frame-pointer "$INPUTS/program.cc" -o program
./rules program compare >compared
check "compiled code has offsets" has compared agrees
check "which are those of its unwind tables" lacks compared differs
