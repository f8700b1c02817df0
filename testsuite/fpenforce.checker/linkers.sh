# shellcheck shell=bash
# Compliant code stays clean, whichever linker or optimiser lays it out.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_x86_64
need_arch x86_64
need strip nm

$GCC -xc++ -O2 "${ENFORCE[@]}" -ffunction-sections -c "$INPUTS/parts.cc"
check "there are cold parts" has <(nm parts.o) 'may_throw.*[.]cold$'

# The instructions of all the functions that are ok.
judged() { json "$1" | jq -s 'map(select(.status == "ok").instructions) | add'; }

for linker in bfd gold lld mold; do
  installed ld.$linker >/dev/null || continue
  $CXX -fuse-ld=$linker parts.o -o $linker
  strip $linker -o $linker.stripped
  check "$linker: is clean" exits 0 "$CHECKER" --strict --list $linker $linker.stripped
  check "$linker: stripping hides no code" prints "$(judged $linker)" judged $linker.stripped
done

bolt=$(installed llvm-bolt llvm-bolt-19) || exit 0
$CXX -no-pie -Wl,--emit-relocs parts.o -o input
"$bolt" input -o bolted --split-functions --split-strategy=all --split-eh >bolt.log 2>&1
check "BOLT splits functions" has <(nm bolted) 'cleans_up.*[.]cold[.][0-9]'
check "BOLT: is clean" exits 0 "$CHECKER" --strict --list bolted
verdicts bolted >found
check "BOLT: each part counts with its parent" lacks found '[.]cold'
check "BOLT: the old code is told apart" has found '^0x.* superseded$'

assemble bad.o <<<'expect clobbered, bad; inc %ebp; ret; end'
$CXX -no-pie -Wl,--emit-relocs parts.o bad.o -o input
"$bolt" input -o bolted >bolt.log 2>&1
check "BOLT: a violation is found once" prints bad found bolted
