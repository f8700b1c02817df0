# shellcheck shell=bash
# Compiler output: as an object, linked in several ways, and stripped.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"

# Without these passes, GCC keeps a frame around each function that calls.
framed=(-O2 -fno-omit-frame-pointer -fno-shrink-wrap -fno-schedule-insns
  -fno-schedule-insns2 -fasynchronous-unwind-tables)

# What each function but the exempt ones was found to be, by address.
findings() {
  json "$1" | jq -c 'select(.function and .status != "exempt")
    | [.address, .status, .cause, .instructions, .offending]'
}

# survives_strip PROGRAM COMPILER
survives_strip() {
  "$($2 -print-prog-name=strip)" "$1" -o "$1.stripped" &&
    findings "$1" | grep . >before && findings "$1.stripped" | diff before -
}

# linked NAME COMPILER FLAG...
linked() {
  if ! $2 "${@:3}" -xc++ - -o "$1" <<<'int main () {}' 2>errors; then
    unsupported "$1: $(head -n 1 errors)"
    return
  fi
  $2 "${@:3}" "$INPUTS/program.cc" -o "$1"
  check "$1: is clean" exits 0 "$CHECKER" --strict --list "$1"
  check "$1: stripping changes no verdict" survives_strip "$1" "$2"
}

if compiler=$(installed aarch64-linux-gnu-g++ aarch64-linux-gnu-g++-12); then
  linked aarch64 "$compiler" -O0 -mno-omit-leaf-frame-pointer
  linked aarch64-library "$compiler" -O0 -shared -fPIC
  ASSEMBLER=$compiler assemble stubs.o <<'END'
.section .text.trampoline, "ax"; ldr x17, 1f; ldr x18, 1f; br x17; 1: .quad 0
.section .text.errata, "ax"; b 1f; nop; ldr x0, [x0, 8]; b other; 1:
.section .text.nameless, "ax"; add x0, x0, 1; ret
.text; expect ok, named; nop; nop; ret; end
END
  check "aarch64: stubs are known by their shape" \
    equal "$(verdicts stubs.o | cut -d ' ' -f 2 | xargs)" "ok thunk thunk no-boundaries"
fi

need_x86_64
linked pie "$CXX" "${framed[@]}" -fPIE -pie
linked fixed "$CXX" "${framed[@]}" -fno-pie -no-pie -fcf-protection
linked library "$CXX" "${framed[@]}" -fPIC -shared -ffunction-sections
linked retpolines "$CXX" "${framed[@]}" -fcf-protection=none \
  -mindirect-branch=thunk -mfunction-return=thunk
linked i386 "$CXX" "${framed[@]}" -m32 -fPIE -pie

verdicts pie >found
check "the program has cold parts" has <(nm pie) '[.]cold$'
check "they count with their parents" lacks found '[.]cold '
check "start-up code is exempt" has found '^frame_dummy start-up$'
check "the PLT is exempt" has found '^[.]plt plt$'
check "thunks are exempt" equal "$(grep -c '^_ZT[hv].* thunk$' found)" 2

$CXX "${framed[@]}" -ffunction-sections -c "$INPUTS/program.cc"
reached() { json -f choose "$1" | jq 'select(.function).instructions'; }
check "an object's relocations lead to the same code" \
  equal "$(reached program.o)" "$(reached pie)"

$CXX -O2 -fno-omit-frame-pointer -fPIE -pie "$INPUTS/program.cc" -o scheduled
check "stripping hides no violation" survives_strip scheduled "$CXX"

$CC -O2 -fno-omit-frame-pointer -c "$INPUTS/shapes.c"
check "GCC: a leaf has no frame" equal "$(verdict leaf shapes.o)" no-frame
check "GCC: a fast path has none" equal "$(verdict fast_path shapes.o)" late-setup
check "GCC: inline assembly is seen into" \
  equal "$(verdict hides_clobber shapes.o)" clobbered

echo 'void nothing (void) {} int more (int x) { return x + 1; }' >hooked.c
for flags in -fno-pic -fpic '-m32 -fno-pic' '-mcmodel=large '{-fno-pic,-fpic}; do
  # shellcheck disable=SC2086 # A list of flags.
  $CC -O0 $flags -pg -mfentry -mfentry-name=my_hook -c hooked.c
  check "GCC: $flags: a hook may have any name" clean hooked.o
done

$CC -m16 -O0 -fno-pic -c hooked.c
check "GCC: 16-bit code is not taken for 32-bit" \
  has <("$CHECKER" --json hooked.o || true) '"more","status":"unknown","cause":"undecodable"'

assemble bridges.o <<'END'
expect no-frame, callee; inc %eax; jmp callee.bridge; end
.irp name, callee.bridge, callee.bridge.1, callee.bridge.lto_priv.0
expect ok, \name; push %rbp; mov %rsp, %rbp; call callee; pop %rbp; ret; end
.endr
expect no-frame, callee.bridge.2; call callee; ret; end
END
check "a bridge is a function of its own" prints 'no-frame ok ok ok no-frame' \
  xargs < <(verdicts bridges.o | cut -d ' ' -f 2)
echo callee >callee.allow
check "which its callee's line does not allow" \
  prints '1' total .failing --allow=callee.allow bridges.o

$CC -m32 -O0 -xc -c - -o nested.o <<'END'
int outer (int x) {
  __attribute__ ((regparm (3))) int inner (int a, int b, int c) { return a + b + c + x; }
  return inner (1, 2, 3);
}
END
check "GCC: a pushed static chain hides the return address" \
  has <(verdicts nested.o) '^inner.* bad-record$'

if clang=$(installed clang-19 clang); then
  $clang -O2 -fno-omit-frame-pointer -mno-omit-leaf-frame-pointer \
    -c "$INPUTS/shapes.c"
  check "clang: a leaf has a frame" equal "$(verdict leaf shapes.o)" ok
  check "clang: a fast path has none" \
    equal "$(verdict fast_path shapes.o)" late-setup
fi
