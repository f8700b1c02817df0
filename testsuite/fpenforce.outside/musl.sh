# shellcheck shell=bash
# musl, whose atomics and system calls are inline asm, with the plugin alone.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
need apt-get
need_checker
need_arch x86_64
fetch musl

build() {
  "$SOURCES/musl/configure" --disable-shared --prefix="$PWD/installed" CC="$GCC" \
    CFLAGS="${ENFORCE[*]} $ARG-report=$PWD/report" &&
    : >report && make -j"${JOBS:-$(nproc)}" install
}
check "musl builds" exits 0 build
grep -a 'note: this' stderr >notes
note "musl: $(jq -rs 'group_by([.status, .cause])
  | map("\(length) \(.[0].status) \(.[0].cause // "")") | join(", ")' report)"
note "declined: $(named violation report | uniq | xargs)"

check "it has a barrier on a stack word" has "$SOURCES/musl/arch/x86_64/atomic_arch.h" 'lock.*rsp'
check "no warning is about a barrier" lacks notes lock
check "everything in its asm is understood" lacks notes 'not understood'
found_in_own installed/lib/libc.a report | uniq >violating
check "the checker finds none that the plugin did not name" \
  prints_nothing matching -Fxvf <(named 'violation|exempt' report) violating
check "its pthread functions have their frames" \
  lacks violating '^(__)?pthread_(create|cond_timedwait)$'

cat >threads.c <<'EOF'
#include <pthread.h>
#include <signal.h>
static volatile int seen;
static void on_signal (int number) { seen = number; }
static void *work (void *data) { raise (SIGUSR1); return data; }
int main (void)
{
  pthread_t thread;
  void *result;
  signal (SIGUSR1, on_signal);
  return pthread_create (&thread, 0, work, &thread) || pthread_join (thread, &result)
         || result != &thread || seen != SIGUSR1;
}
EOF
REALGCC=$GCC installed/bin/musl-gcc -static threads.c -o threads
check "threads and signals work" ./threads
