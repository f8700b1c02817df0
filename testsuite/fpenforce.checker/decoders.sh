# shellcheck shell=bash
# Hold the AArch64 and RISC-V classifiers against objdump, on real code.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"

$CC -O1 -D_DEFAULT_SOURCE -I"$SRCDIR/tools/lib" "$HERE/tools/classify.c" \
  "$SRCDIR"/tools/lib/arch/{aarch64,riscv}.c -o classify

# agrees ARCH COMPILER FILE: on FILE's .text, as far as CODE_BYTES.
agrees() {
  local style=(-m aarch64)
  [[ $1 == aarch64 ]] || style=(-m riscv:rv64 -M 'numeric,no-aliases')
  "$($2 -print-prog-name=objcopy)" -O binary -j .text "$3" code &&
    truncate -s "<${CODE_BYTES:-200000}" code &&
    ./classify "$1" <code >claims &&
    "$($2 -print-prog-name=objdump)" -D -b binary --no-show-raw-insn \
      "${style[@]}" code >listing &&
    awk -v arch="$1" -f "$HERE/tools/against-objdump.awk" claims listing
}

for arch in aarch64 riscv64; do
  compiler=$(cross_gcc $arch) || continue
  for library in libc.so.6 libm.so.6; do
    check "$arch: $library" \
      agrees $arch "$compiler" "$($compiler -print-file-name=$library)"
  done
  if [[ $arch == aarch64 ]]; then
    ASSEMBLER=$compiler assemble rare.o <"$INPUTS/aarch64-rare.s"
    check "$arch: extensions that those lack" agrees $arch "$compiler" rare.o
  fi
done
