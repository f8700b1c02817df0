# shellcheck shell=bash
# The very build that was sampled is judged, wherever it is now.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_perf

for build in first second; do
  cat >$build.c <<END
__attribute__ ((noipa)) void $build (void)
{ for (volatile int i = 0; i < 20000000; i++) continue; }
int main (void) { $build (); }
END
  $CC -g -O2 -Wl,--build-id $build.c -o $build
done
top=$PWD

# found_builds ARG...: the functions of the two builds that have samples.
found_builds() {
  HOME=$PWD json "$@" 2>notes |
    jq -rs '[.[].function | select(. == "first" or . == "second")] | sort | join(" ")'
}

# run_both OUTPUT OPTION...: one after the other, at one path.
run_both() {
  record "$@" -e cpu-clock:u sh -c \
    "cp $top/first new; mv new program; ./program; cp $top/second new; mv new program; ./program"
}

builds() {
  cp "$top/first" program
  record one.data -e cpu-clock:u ./program
  rm program
  check "$PERF_NAME: a deleted binary is in perf's cache" \
    prints first found_builds --perf=one.data
  cp "$top/second" program
  check "$PERF_NAME: and so is a replaced one" prints first found_builds --perf=one.data
  check "$PERF_NAME: it keeps its path" \
    has <(json --perf=one.data --buildid-dir=.debug) "\"first\".*\"file\":\"$PWD/program\""
  check "$PERF_NAME: and has its own debug info" \
    has <("$CHECKER" --perf=one.data --buildid-dir=.debug || true) " first .*\[first.c: "
  mv .debug cache
  check "$PERF_NAME: without the cache it is left out" prints "" found_builds --perf=one.data "$top/second" --allow-empty
  check "$PERF_NAME: and named" has notes 'program: changed since it was profiled'
  check "$PERF_NAME: --buildid-dir" prints first found_builds --perf=one.data --buildid-dir=cache

  run_both ids.data -N --buildid-mmap
  check "$PERF_NAME: of two builds at one path, the one that is left" \
    prints second found_builds --perf=ids.data
  check "$PERF_NAME: the other is named" has notes 'program: changed since'
  check "$PERF_NAME: with the cache, both" \
    prints "first second" found_builds --perf=ids.data --buildid-dir=cache
  check "$PERF_NAME: the text tells them apart" \
    has <("$CHECKER" --perf=ids.data --buildid-dir=cache || true) 'program \(build [0-9a-f]{8}\)$'
  check "$PERF_NAME: both among named files" \
    prints "first second" found_builds --perf=ids.data "$top"/{first,second}

  local by_inode=()
  [[ $PERF == perf ]] || by_inode=(--no-buildid-mmap)
  run_both inodes.data -N "${by_inode[@]}"
  check "$PERF_NAME: inodes tell two builds apart too" \
    prints second found_builds --perf=inodes.data
  check "$PERF_NAME: and no sample of the first goes to the second" \
    has notes 'program: changed since'

  record late.data -N "${by_inode[@]}" -e cpu-clock:u sh -c "./program; cp $top/first new; mv new program"
  check "$PERF_NAME: one that was replaced before perf looked is left out" \
    prints "" found_builds --perf=late.data --allow-empty
  touch -d "$(stat -c %z program)" late.data
  check "$PERF_NAME: even in the clock tick of perf's last write" \
    prints "" found_builds --perf=late.data --allow-empty

  record - -N "${by_inode[@]}" -e cpu-clock:u ./program >pipe.data
  check "$PERF_NAME: a pipe may have no build IDs" prints first found_builds --perf=pipe.data
  cat "$top/second" >program
  touch -d 'next minute' program
  check "$PERF_NAME: then a newer file is left out" \
    prints "" found_builds --perf=pipe.data --allow-empty
}

with_each_perf builds
