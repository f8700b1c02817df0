# shellcheck shell=bash
# fpenforce-mend record treats its workload, its files and signals as perf does.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/common.sh"

build_shapes -g0
exact='shared_leaf < one_caller < dispatch < main'
real_perf=$(command -v perf)

is_exact() { stacks "$1" >stacks.txt && shows stacks.txt "$exact"; }
record() { "$MEND" record "${FAULTS[@]}" "$@"; }

check "it runs" exits 0 record ./shapes
check "perf.data is the default" is_exact perf.data
check "stack words are the evidence" \
  test "$(counted 'mended by stack words')" -ge 20
perf evlist -v >events.txt
check "they are not left in the file" lacks events.txt STACK_USER
cp perf.data first.data
record ./shapes
check "the recording before is kept" cmp first.data perf.data.old

for spelling in '-o a' -ob '--output c' --output=d '-go e' '--count 1 -of'; do
  # shellcheck disable=SC2086 # These are several words.
  record $spelling ./shapes -o no
  check "$spelling names the output" is_exact "${spelling: -1}"
done
record -o 'with space' -- echo -o kept >stdout
check "the workload keeps its own -o, and its output" has stdout '^-o kept$'
check "it keeps its input" prints text record cat <<<text
check "no folder is left behind" prints_nothing find . -name '*.raw-*'

# environment_of COMMAND...: what env sees, but for what the shell sets.
environment_of() { "$@" -- env | grep -v '^_='; }
same_environment() {
  prints "$(environment_of perf record "${FAULTS[@]}" -o env.data)" \
    environment_of record -o env.data
}
check "the environment is perf's" same_environment
LD_PRELOAD=$PWD/libshapes.so check "with LD_PRELOAD too" same_environment
LD_PRELOAD='' check "even an empty one" same_environment
check "no descriptor is added" \
  prints "$(perf record "${FAULTS[@]}" -o env.data ls /proc/self/fd)" \
  record -o env.data ls /proc/self/fd

check "the exit status is the workload's" exits 7 record sh -c './shapes; exit 7'
check "and the recording is mended all the same" is_exact perf.data
check "so is death by a signal" exits 143 record sh -c 'kill -TERM $$'
check "perf's own refusal is passed on" exits 129 record --no-such-option true
check "so is a missing workload" exits 255 record ./missing
check "neither leaves a file" prints_nothing find . -name '*.raw-*'
check "a folder that is missing is named" exits 2 record -o no/such touch ran
check "before the workload runs" test ! -e ran

# interrupt WHOM FILE ARGUMENT...: record until the workload has made ./ready.
interrupt() {
  local status=0
  rm -f ready
  set -m
  "$MEND" record "${FAULTS[@]}" -o "${@:2}" &
  set +m
  until [[ -e ready ]] || ! kill -0 $!; do sleep 0.05; done
  kill -INT -- "$1$!"
  wait $! || status=$?
  ((status == 130 || status == 143)) && is_exact "$2"
}
waiting=(sh -c './shapes; touch ready; exec sleep 600')
check "Ctrl-C ends it with a mended file" interrupt - group.data "${waiting[@]}"
check "so does a signal to it alone" interrupt '' alone.data "${waiting[@]}"

mkfifo go gone
sh -c 'read -r _ <go; ./shapes; echo >gone; read -r _ <go' &
record -o attached.data -p $! -- sh -c 'echo >go; read -r _ <gone'
echo >go
wait $!
check "-p attaches" is_exact attached.data

record -o dated --timestamp-filename ./shapes
check "perf may choose the name" is_exact dated.2*

check "unwinding by DWARF cannot be mended" \
  exits 2 record --call-graph dwarf -o dwarf.data ./shapes
check "but the recording is kept, and named" \
  has stderr "$(echo dwarf.data.raw-*/dwarf.data): kept"

# A script stands in for perf.  It keeps -a from the real one.
mkdir bin
cat >bin/perf <<END
#!/bin/bash
echo "\$*" >>"$PWD/arguments"
\$BEFORE_PERF
for word; do [[ \$word == -a ]] || words+=("\$word"); done
exec "$real_perf" "\${words[@]}"
END
chmod +x bin/perf
PATH=$PWD/bin:$PATH
record -a -o wrapped.data ./shapes
check "-a is passed on" has arguments ' -a \./shapes$'
check "a script around perf is no obstacle" is_exact wrapped.data

export BEFORE_PERF='unset LD_PRELOAD'
check "a perf that does not load the library runs" exits 0 record ./shapes
check "that is said" has stderr 'cannot be made to record stack words'
check "callers are proved" \
  shows <(stacks perf.data) 'direct_leaf < direct_caller < main'
check "and the environment is still perf's" same_environment
unset BEFORE_PERF

PATH=$PWD/nowhere check "without perf it fails" exits 2 record ./shapes
check "and says why" has stderr 'cannot run perf: No such file'

make -s -C "$BUILDDIR/tools/mend" install DESTDIR="$PWD/a tree: moved"
MEND=$(find "$PWD/a tree: moved" -type f -name fpenforce-mend)
record -o installed.data ./shapes
check "an installed copy finds its library" is_exact installed.data
