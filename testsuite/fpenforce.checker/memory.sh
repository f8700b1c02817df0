# shellcheck shell=bash
# Short of memory, the checker says so: it neither blames the file nor gives
# another verdict.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_x86_64
need ar objcopy

# The padding makes mapping each file the step that fails, at some limit.
assemble large.o <<<'expect no-frame, leaf; inc %eax; ret; end; .data; .fill 3000000'
ar rc large.a large.o
echo '{ local: *; };' >hide
$CC -shared -Wl,--version-script=hide large.o -o large.so
objcopy --strip-debug large.so large.debug
objcopy --strip-all --add-gnu-debuglink=large.debug large.so stripped.so

limited() (ulimit -v "$1" && exec "$CHECKER" "${@:2}" >stdout 2>stderr)

# The least memory, in KiB, in which the program starts at all.
least=8192
until limited $least --version; do
  ((least += 1024, least < 1000000)) || skip "the checker does not start under ulimit -v"
done

# owns_up FILE: at each limit, it gives the right verdict or the right excuse.
owns_up() {
  local limit excused=0
  for ((limit = least + 1024; limit < least + 40000; limit += 1024)); do
    if limited $limit --list "$1" || (($? == 1)); then
      has stdout ': leaf: violation: no-frame' && ((excused))
      return
    fi
    has stderr '^fpenforce-check: out of memory$' || return
    excused=1
  done
  return 1
}
for file in large.o large.a stripped.so; do check $file owns_up $file; done
