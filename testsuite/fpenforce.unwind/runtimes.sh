# shellcheck shell=bash
# The unwinders of thread cancellation and of AddressSanitizer.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port

"$GCC" -O2 -fexceptions -pthread "${DISTRO[@]}" "${ENFORCE[@]}" \
  "$ARG-report=report" "$TOOLS/cancel.c" -o cancel
check "the spinning function is repaired" has <(named repaired report) '^spin$'
check "cancellation unwinds through it" run ./cancel

need_arch "$(uname -m)"
# Only the link is sanitized, as when a program uses a library that is not.
cat >crash.c <<'EOF'
__attribute__ ((noipa)) int leaf (int *p) { return *p + 1; }
__attribute__ ((noipa)) int middle (int *p) { return leaf (p) + 1; }
int main (void) { return middle (0) + 1; }
EOF
fast_trace() {
  "$GCC" -O2 "${DISTRO[@]}" "$@" -c crash.c &&
    "$GCC" -fsanitize=address crash.o -o crash &&
    { ASAN_OPTIONS=fast_unwind_on_fatal=1 ./crash 2>&1 || true; } |
    awk '/^ *#[01] / { print $4 }' | xargs
}
plain=$(fast_trace) || skip "AddressSanitizer is not installed"
[[ $PORT != x86 ]] || check "ASan's fast unwinder loses a caller" equal "$plain" "leaf main"
check "with the plugin it does not" equal "$(fast_trace "${ENFORCE[@]}")" "leaf middle"
