# shellcheck shell=bash
# Random asm statements: what the reader calls harmless goes through the real
# assembler, and the checker's decoders must find it harmless too.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# STATEMENTS of them for each dialect, chosen by SEED.

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_port
library=${CHECKER%/*}/../lib/libtools.a
[[ -f $library ]] || skip "the checker's library is not built"

total=${STATEMENTS:-2000} batch=2000
build_reader -O1
$CC -O1 -I"$SRCDIR/tools/lib" "$HERE/tools/judge-asm.c" "$library" -lZydis -o judge-asm \
  -xc - <<<'const char program_name[] = "judge-asm";'
tool() { "$("$GCC" -print-prog-name="$1")" "${@:2}"; }

echo 'SECTIONS { /DISCARD/ : { *(.*.attributes .note.*) } .all 0 : { *(*) } }' >flat.ld

# Each statement has sections of its own, and is fenced by returns.  Messages
# name it by a line marker, or by its section.
write_pieces() {
  awk -F '\t' -v head="$head" '
    BEGIN { fence = ".balign 4, 0; 0: 1: 2: 3: 4: 5: 6: 7: 8: 9: ret"; print head "\n" fence }
    { text = ".section .text,\"ax\"\nstart" $1 ":\n\t" $2 "\nend" $1 ": ret; " fence \
        "\n.section .stub,\"ax\"; " fence
      gsub(/\\n/, "\n", text)
      gsub(/\.(text|stub)/, "&.piece" $1, text)
      gsub(/"[fF]"/, "\"piece" $1 "\"", text)
      printf "# 1 \"piece%d\"\n%s\n", $1, text }
    END { for (i = 10; i < 10000; i++) print i ":"; print "ret" }' "$1"
}

build_pieces() {
  rm -f linked
  write_pieces "$1" >pieces.s && tool as -W "${as_flags[@]}" pieces.s -o pieces.o &&
    tool nm -u pieces.o | awk '{ print "\"" $2 "\" = 0;" }' >symbols.ld &&
    tool ld "${ld_flags[@]}" --noinhibit-exec -T flat.ld symbols.ld pieces.o -o linked
}

# rejected_pieces PIECES: those that the errors are about.  An undefined dollar
# label, such as "1$", is reported without its place.
rejected_pieces() {
  sed -nE '/Assembler messages/d; s/.*piece([0-9]+).*/\1/p' errors
  if grep -q 'dollar label' errors; then awk '/[[:xdigit:]]\$/ { print $1 }' "$1"; fi
}

# assemble PIECES: drop those that the assembler or the linker rejects, and
# leave the rest in the files code and ranges.
assemble() {
  while build_pieces "$1" 2>errors || true
    rejected_pieces "$1" | grep . >rejected; do
    awk 'FILENAME == ARGV[1] { bad[$1]; next } !($1 in bad)' rejected "$1" >kept
    mv kept "$1"
  done
  tool objcopy -O binary linked code &&
    tool nm linked | awk '
      $3 ~ /^start[0-9]+$/ { start[substr($3, 6)] = $1 }
      $3 ~ /^end[0-9]+$/ { end[substr($3, 4)] = $1 }
      END { for (name in start) print name, start[name], end[name] }' >ranges
}

# faults TARGET PIECES: the pieces that the decoders object to.
faults() {
  assemble "$2" && ./judge-asm "$1" code <ranges >judged &&
    equal "$(wc -l <judged)" "$(wc -l <"$2")" &&
    awk 'FILENAME == ARGV[1] { if ($2 != "harmless") fault[$1] = $0; next }
      $1 in fault { print fault[$1] ": " $0 }' judged "$2"
}

# generate SEED OPTIONS COMMENT OBJDUMP-FLAG...: one batch, with the reader's
# verdicts.
generate() {
  awk -v seed="$1" -v count=$((4 * batch)) \
    'BEGIN { srand(seed); while (count--) print ".byte " int(rand() * 256) }' |
    tool as "${as_flags[@]}" -o random.o
  tool objcopy -O binary -j .text random.o random
  tool objdump -D -w -b binary "${@:4}" random >listing
  awk -v seed="$1" -v count=$batch -v port="$PORT" -v options="$2" -v comment="$3" \
    -f "$HERE/tools/statements.awk" "$HERE/tables/$PORT" listing | ./read-asm "$PORT"
}

# try TARGET OPTIONS COMMENT OBJDUMP-FLAG...
try() {
  local name=$1 made judged=0
  [[ $2 != intel ]] || name+=", Intel syntax"
  : >missed
  for ((made = 0; made < total; made += batch)); do
    generate $((${SEED:-1} * 100000 + made / batch)) "${@:2}" >verdicts
    awk -F '\t' '$1 ~ /^ok/ { print NR "\t" $3 }' verdicts >harmless
    faults "$1" harmless >>missed
    judged=$((judged + $(wc -l <harmless)))
  done
  check "$name: none that the reader passes touches the frame or leaves" \
    prints_nothing cat missed
  check "$name: many were judged" test $judged -gt $((made / 10))
  note "$name: of $made statements, $judged pass the reader and assemble; $(wc -l <missed) of those are not harmless"

  awk -F '\t' '$1 ~ /leaves|register/ && $3 !~ /[.\/\047"]/ { print NR "\t" $3 }' \
    verdicts >declined
  faults "$1" declined >found
  check "$name: the decoders do find code that leaves" has found ' leaves:'
  check "$name: and code that touches the frame" has found ' touches the frame:'
}

head='' as_flags=() ld_flags=()
case $PORT in
x86)
  try x86_64 - '#' -m i386:x86-64
  head='.intel_syntax noprefix'
  try x86_64 intel '#' -m i386:x86-64 -M intel
  head='' as_flags=(--32) ld_flags=(-m elf_i386)
  try i386 i386 '#' -m i386
  ;;
aarch64)
  as_flags=(-march=armv8.6-a+crypto+sve2+memtag)
  try aarch64 - // -m aarch64
  ;;
riscv)
  as_flags=(-march=rv64gcv_zba_zbb_zbs_zihintpause -mno-relax)
  try riscv64 - '#' -m riscv:rv64
  ;;
esac
