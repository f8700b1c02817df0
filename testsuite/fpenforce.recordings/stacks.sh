# shellcheck shell=bash
# Whole stacks in real programs, held against what perf shows.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_perf

cat >sorter.c <<'END'
#include <stdlib.h>
int compare (const void *a, const void *b)
{
  for (volatile int i = 0; i < 100000; i++) continue;
  return rand () % 2 + (a < b);
}
void sort (int *, int (*) (const void *, const void *));
int main (void) { int pair[2]; for (int i = 0; i < 500; i++) sort (pair, compare); }
END
cat >library.c <<'END'
void sort (int *pair, int (*compare) (const void *, const void *))
{
  for (int i = 0; i < 2; i++)
    {
#ifdef CLOBBER
      register long zero __asm__ ("rbp") = 0;
      __asm__ volatile ("" : "+r" (zero));
#endif
      pair[i] = compare (pair, pair + 1);
    }
}
END
$CC -O2 -fomit-frame-pointer -DCLOBBER -shared -fPIC library.c -o libsort.so
$CC "${FRAMES[@]}" sorter.c ./libsort.so -o sorter
record cut.data -N -g -e cpu-clock:u ./sorter

# mostly FILTER ARG...: it holds for nine stacks in ten.
mostly() { prints true stacks "($1).period > 0.9 * .total.period" "${@:2}"; }

check "a library cuts the stacks" mostly .cut --perf=cut.data
check "as perf shows" \
  test "$(chains cut.data | grep -c ' compare sort ')" -gt "$(chains cut.data | matching -c ' main ')"
check "though the top frame is right" \
  prints true total '.period.avoidable + .period.floor < 0.1 * .user_period' --perf=cut.data
check "the function is named" mostly '.cut_by_function[0] | select(.function == "sort")' --perf=cut.data
exits 0 "$CHECKER" --perf=cut.data sorter
check "the text leads with the whole stacks" has <(sed -n 2p stdout) '^ +[0-9]\.[0-9]+%  are whole'
check "and names the library first" has <(grep -A1 'Cut short, by file' stdout) '%  /.*/libsort.so$'

$CC "${FRAMES[@]}" -shared -fPIC library.c -o libsort.so
record whole.data -N -g -e cpu-clock:u ./sorter
check "once it is rebuilt they are whole" mostly .whole --perf=whole.data

record flat.data -N -e cpu-clock:u ./sorter
exits 0 "$CHECKER" --perf=flat.data sorter
check "without chains, the text says so" has stdout 'only the top frame was judged'
check "and so does JSON" prints null stacks . --perf=flat.data

# The C library has no frame pointers here, and then no names either.
for variant in -pie '-s -pie' '-m32'; do
  # shellcheck disable=SC2086 # Several options.
  if ! $CC "${FRAMES[@]}" $variant -pthread -xc - -o threads 2>/dev/null <<'END'; then
#include <pthread.h>
__attribute__ ((noipa)) void *spin (void *unused)
{ for (volatile int i = 0; i < 100000000; i++) continue; pthread_self (); return unused; }
int main (void)
{
  pthread_t thread;
  pthread_create (&thread, 0, spin, 0);
  spin (0);
  return pthread_join (thread, 0);
}
END
    unsupported "cannot link with $variant"
    continue
  fi
  record threads.data -N -g -e cpu-clock:u ./threads
  check "$variant: main and a thread are whole" mostly .whole --perf=threads.data --debug-dir=none
done
