# shellcheck shell=bash
# A trial leaves no trace, and a trial that goes wrong only costs the repair.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_arch x86_64
ulimit -t 60

cat >tight.c <<'EOF'
int before (int x) { return x + 1; }
void fits (int *p) { __asm__ volatile ("incl %0" :: "r" (p[0]), "r" (p[1]), "r" (p[2]), "r" (p[3]), "r" (p[4])); }
void needs_all (int s, int d, int b)
{
  int w, x, y, z;
  __asm__ volatile ("incl %0" : "=a" (w), "=c" (x), "=d" (y), "=&r" (z) : "S" (s), "D" (d), "b" (b));
}
EOF
compile() { "$GCC" -O2 -m32 -fno-pie -S "$@" "$PWD/tight.c"; }
enforce() { rm -f report && compile "${ENFORCE[@]}" "$ARG-report=report" "$@"; }
times() { matching -c -- "$1" "$2"; }

check "a frame pointer breaks the build" exits 1 compile -fno-omit-frame-pointer
check "the plugin does not" exits 0 enforce -o first.s
check "it declines just that function" prints needs_all named violation report
check "the trial's error is not shown" lacks stderr 'error|impossible'
check "nothing is written twice" prints 1 times '^before:' first.s
enforce -w -o - | cat >piped.s
check "not to a pipe either" cmp first.s piped.s
check "debug info does not sway it" exits 0 enforce -g -fcompare-debug -o debug.s

mkdir dumps
enforce -w -fdump-rtl-all -fstack-usage -dumpdir dumps/ -o dumped.s
check "the dumps have each function once" prints 3 times '^;; Function' dumps/*r.reload
check "so has the stack usage" prints 3 times static dumps/*.su
check "a dump tells of the trial" has dumps/*fpenforce_require 'Trial with a frame: does not compile'
check "and of the obstacle" has dumps/*fpenforce_require '^Obstacle: asm-registers'
enforce -w -fdump-rtl-all-graph -fdump-tree-all-graph -dumpdir dumps/ -o graphed.s
check "no dump changes the code" cmp first.s graphed.s

cat >everyday.c <<'EOF'
#include <cpuid.h>
int identifies (int leaf) { int a, b, c, d; __cpuid_count (leaf, 0, a, b, c, d); return a + b + c + d; }
int swaps (long *p, long old, long new)
{
  char done;
  __asm__ volatile ("lock cmpxchg %3,%1; sete %0" : "=q" (done), "+m" (*p), "+a" (old) : "r" (new) : "memory");
  return done;
}
long maps (long a, long b, long c, long d, long e, long f)
{
  register long r10 __asm__ ("r10") = d, r8 __asm__ ("r8") = e, r9 __asm__ ("r9") = f;
  long result;
  __asm__ volatile ("syscall" : "=a" (result) : "0" (9L), "D" (a), "S" (b), "d" (c), "r" (r10), "r" (r8), "r" (r9)
                    : "rcx", "r11", "memory");
  return result;
}
EOF
"$GCC" -O2 -fomit-frame-pointer "${ENFORCE[@]}" "$ARG-report=everyday" \
  -fdump-rtl-all -dumpdir dumps/ -S everyday.c
check "everyday asm is repaired" equal "$(named repaired everyday | xargs)" "identifies maps swaps"
check "with no trial" lacks dumps/everyday*fpenforce_require Trial

if ((GCC_MAJOR >= 13)); then
  mkdir sarif
  (cd sarif && "$GCC" -O2 -m32 -fno-pie -S "${ENFORCE[@]}" -fdiagnostics-format=sarif-file ../tight.c)
  check "SARIF has the warning alone" prints warning jq -r '.runs[].results[].level' sarif/*.sarif
fi

ignoring_children() (trap '' CHLD && "$("$GCC" -print-prog-name=cc1)" -quiet "$@")
check "the answer arrives although SIGCHLD is ignored" \
  exits 0 ignoring_children -nostdinc -O2 -m32 "${ENFORCE[@]}" tight.c -o ignored.s
check "and is the same" lacks stderr "warning: 'fits'"

# Stand-ins for a machine that is out of processes, and for LRA's endless loop.
cat >fork.c <<'EOF'
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <string.h>
#include <sys/resource.h>
void __libc_free (void *);
static int in_first_trial;
int fork (void)
{
  int (*real) (void) = (int (*) (void)) dlsym (RTLD_NEXT, "fork");
  if (strcmp (program_invocation_short_name, "cc1") != 0)
    return real ();
  static int calls;
  int child = LOOPS ? real () : -1;
  in_first_trial = child == 0 && calls == 0;
  calls++;
  return child;
}
/* The loop starts once the plugin has lowered this test's limit.  */
void free (void *block)
{
  struct rlimit limit;
  while (in_first_trial && getrlimit (RLIMIT_CPU, &limit) == 0 && limit.rlim_cur < 60)
    ;
  __libc_free (block);
}
EOF
for loops in 0 1; do
  $CC -shared -fPIC -DLOOPS=$loops fork.c -o "fork-$loops.so" -ldl
  what='a trial that cannot start' cause=no-trial
  ((loops == 0)) || what='a trial that never ends' cause=asm-registers
  LD_PRELOAD=$PWD/fork-$loops.so check "$what breaks no build" exits 0 enforce -o out.s
  check "$what is not silent" has stderr "warning: 'fits'.*$cause"
done
