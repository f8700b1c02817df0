# shellcheck shell=bash
# Programs behave the same with every call bridged that can be.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_arch x86_64 aarch64

inputs=$HERE/inputs
bridging=(-w -fchecking=2 -I"$TOOLS" "${ENFORCE[@]}" "$ARG-bridge=*")

# has_bridges PROGRAM NAME...
has_bridges() {
  local name
  nm "$1" >symbols || return
  for name in "${@:2}"; do has symbols " $name\\.bridge" || return; done
}

variants=('-O2 -DTAIL_CALLS=10000000' '-O0 -DTAIL_CALLS=1'
  '-O2 -fPIC -fno-plt -fstack-protector-all -fzero-call-used-regs=all -fstack-clash-protection')
if [[ $ARCH == x86_64 ]]; then
  variants+=('-Os -fPIC -mcmodel=large' '-O2 -mindirect-branch=thunk -mfunction-return=thunk -fno-plt -finstrument-functions')
  ! grep -qw avx /proc/cpuinfo || variants+=('-O2 -mavx')
else
  variants+=('-O2 -fno-pie -no-pie -mcmodel=large' '-O2 -mbranch-protection=standard -mharden-sls=all -fPIC -fno-plt')
fi
for options in "${variants[@]}"; do
  read -ra flags <<<"-DTAIL_CALLS=1 $options"
  "$GCC" "${flags[@]}" "${bridging[@]}" "$inputs"/calle{r,e}s.c -o program
  check "$options: the calls are bridged" has_bridges program integers doubles in_memory extended variadic other_abi vectors
  check "$options: and the program runs" run ./program
done

cat >library.c <<'EOF'
int present (void) { return 1; }
__attribute__ ((symver ("versioned@OLD"))) int old (void) { return 2; }
__attribute__ ((symver ("versioned@@NEW"))) int new (void) { return -2; }
int wrapped (void) { return 3; }
int interposed (void) { return -4; }
EOF
echo 'OLD { global: *; }; NEW { } OLD;' >versions
"$GCC" -shared -fPIC library.c -Wl,--version-script=versions -o library.so
echo 'int interposed (void) { return 4; }' | "$GCC" -shared -fPIC -x c - -o first.so
"$GCC" -O2 "${bridging[@]}" "$inputs/binding.c" -Wl,--wrap=wrapped,--no-as-needed "$PWD"/{first,library}.so -o binding
check "weak, renamed, versioned, wrapped and interposed symbols are bridged" \
  has_bridges binding absent present versioned wrapped interposed
check "and bind as before" prints '0 1 1 1 2 30 4' run ./binding

# A memory profiler replaces the routines that allocate, and asks who called.
cat >profiler.c <<'EOF'
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#define HOOK(name) void name (void) { \
  Dl_info at; \
  dladdr (__builtin_return_address (0), &at); \
  printf ("%s ", at.dli_sname ? at.dli_sname : "?"); }
HOOK (mmap) HOOK (mmap64) HOOK (mremap) HOOK (sbrk)
EOF
echo 'void mmap (void), mmap64 (void), mremap (void), sbrk (void);
  int main (void) { mmap (); mmap64 (); mremap (); sbrk (); return 0; }' >allocates.c
"$GCC" -w -shared -fPIC profiler.c -ldl -o profiler.so
charged() { "$GCC" -O2 "${ENFORCE[@]}" "$1" -rdynamic allocates.c "$PWD/profiler.so" -o allocates && run ./allocates; }
check "a bridge would hide the caller from a memory profiler" prints '? ? ? ? ' charged "$ARG-bridge=*"
check "so the built-in list has nothing that allocates" prints 'main main main main ' charged "$ARG-bridge"

need "$GXX"
"$GXX" -O2 -pthread -fno-asynchronous-unwind-tables "${bridging[@]}" "$inputs/unwinds.cc" -o unwinds
check "the calls that are unwound are bridged" has_bridges unwinds qsort pause
check "exceptions and cancellation pass through" run ./unwinds
