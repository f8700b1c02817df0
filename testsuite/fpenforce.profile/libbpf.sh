# shellcheck shell=bash
# fpenforce-stack.bpf.h in the real kernel, at uprobes and tracepoints.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/bpf.sh"
need_libbpf

bpftool btf dump file /sys/kernel/btf/vmlinux format c >vmlinux.h

# To a rule for 64 bits, this stack has a return address on top.
cat >narrow.s <<'END'
        .globl _start
_start: xor %ebp, %ebp
        and $-16, %esp
        push $0
        call 1f
1:      mov $1234, %eax
        int $0x80
        mov $1, %eax
        int $0x80
END
"$GCC" -m32 -static -nostdlib narrow.s -o narrow

# Each compiler gives the verifier other code.
for variant in "clang none" "clang-19 full"; do
  read -r clang protection <<<"$variant"
  command -v "$clang" >/dev/null || { unsupported "$clang is not installed" && continue; }
  "$clang" -target bpf -O2 -g -Wall -Wextra -Werror -isystem . -I"$SRCDIR/profilers" \
    -c "$HERE/inputs/contexts.bpf.c" -o contexts.o
  bpftool gen skeleton contexts.o >contexts.skel.h
  "$GCC" -O2 "${DISTRO[@]}" -fcf-protection="$protection" -rdynamic -I. \
    "$HERE/inputs/contexts.c" -o contexts -lbpf

  check "$clang: the verifier takes it" exits 0 ./contexts ./narrow
  check "$clang: a system call gets its caller" has stdout '^room for 16: getppid asks_kernel outer$'
  check "$clang: so does a switch" has stdout '^switch: _*poll sleeps outer$'
  check "$clang: a buffer of two words too" has stdout '^room for 2: getppid asks_kernel$'
  check "$clang: one of one word gets the PC" has stdout '^room for 1: getppid$'
  check "$clang: the rest is cleared, and no more is written" lacks stdout spoiled

  if grep -q 'did not run' stdout; then
    unsupported "the kernel runs no 32-bit program"
  else
    check "$clang: a 32-bit task is left alone" has stdout '^32 bits: left alone$'
  fi

  [[ -d /sys/bus/event_source/devices/uprobe ]] || { unsupported "there are no uprobes" && continue; }
  for stack in framed frameless 'recursive recursive recursive'; do
    check "$clang: a uprobe on ${stack%% *} has its caller once" \
      has stdout "^${stack%% *}: $stack outer\$"
  done
done
