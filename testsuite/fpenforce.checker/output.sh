# shellcheck shell=bash
# What is printed, and the exit status.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_x86_64

assemble all.o <"$INPUTS/x86-64.s"
assemble good.o <<<'expect ok, good; ret; end'
assemble mixed.o <<'END'
expect no-frame, small; inc %eax; ret; end
expect no-frame, large; inc %eax; inc %eax; inc %eax; ret; end
expect clobbered, worst; inc %ebp; ret; end
.globl twin; .set twin, worst
END

check "a clean file exits 0" exits 0 "$CHECKER" good.o
check "with one line" \
  equal "$(<stdout)" "1 function in 1 file: 1 ok, 0 violations, 0 exempt, 0 unknown."
check "violations exit 1" exits 1 "$CHECKER" good.o mixed.o
check "the worst come first" \
  equal "$(awk '/ in mixed.o$/ { print $5 }' stdout | xargs)" "worst large small"
check "the summary is by file" has stdout '^ +3 +1 +2  mixed.o$'
check "and by cause" has stdout '^ +2  no-frame '
check "nothing goes to standard error" test ! -s stderr

exits 1 "$CHECKER" --top=2 all.o
check "--top cuts a table" equal "$(grep -c ' in all.o$' stdout)" 2
exits 1 "$CHECKER" --list mixed.o
check "--list names each" \
  has stdout '^mixed.o: large: violation: no-frame [(]3 of 4 instructions[)]$'
exits 1 "$CHECKER" -d -f small mixed.o
check "--instructions shows them" has stdout '^ +0  no-frame +inc %eax$'
check "--function selects" lacks stdout large
check "by an alias too" equal "$(verdicts -f 'tw*' mixed.o)" "worst clobbered"
check "and must match" exits 2 "$CHECKER" -f absent mixed.o

json good.o mixed.o >records
check "a JSON record has the fixed keys" equal "$(head -n 1 records)" \
  '{"format":1,"type":"function","function":"good","status":"ok","file":"good.o","address":"0x0","instructions":1,"offending":0}'
check "files and the whole are summed" \
  equal "$(jq -r 'select(.function | not) | "\(.type):\(.violation)"' records | xargs)" \
  "file:0 file:3 summary:3"
check "aliases are listed" equal "$(jq -r '.aliases[]?.function' records)" twin

name=$'a\033[2J\n"\\\xc2\x9b\xff\xc3\xa9'
objcopy --redefine-sym "small=$name" mixed.o $'odd\033.o'
exits 1 "$CHECKER" $'odd\033.o'
check "names are escaped" grep -qF 'a\x1b[2J\x0a"\\xc2\x9b\xffé  in odd\x1b.o' stdout
for option in --list --json --top=9; do
  exits 2 "$CHECKER" $option $'odd\033.o' $'missing\033'
  cat stdout stderr >shown
  check "$option prints no control character" lacks shown $'\033|\x9b|\xff'
done
check "JSON keeps the exact bytes" equal \
  "$(json $'odd\033.o' | jq -r '.function_hex // empty')" 611b5b324a0a225cc29bffc3a9

check "--version" exits 0 "$CHECKER" --version
check "names the version" has stdout '^fpenforce-check [(]fpenforce[)] [0-9]'
check "--help" exits 0 "$CHECKER" --help
options() { tr -d '\134' <"$1" | grep -oE -- '--[a-z][a-z-]+' | sort -u; }
check "has the options of the manual page" \
  diff <(options stdout) <(options "$SRCDIR/tools/check/fpenforce-check.1")
check "no argument" refuses 'no file or folder'
check "an unknown option" refuses "invalid option '--jsno'" --jsno good.o
check "a missing value" refuses 'needs a value' good.o --allow
check "a bad number" refuses 'needs a number' --top=-1 good.o
to_full_disk() { "$CHECKER" good.o >/dev/full; }
check "a full disk" exits 2 to_full_disk

# Output that nobody reads for a while makes a scan long on any machine.
need script
for ((i = 0; i < 30; i++)); do cp all.o "copy-$i.o"; done
slow_scan="'$CHECKER' --json copy-*.o | (sleep 1; cat >/dev/null)"
script -qec "$slow_scan" /dev/null </dev/null >terminal
check "a terminal is shown progress" has terminal 'Checking: [0-9]+ files'
check "which is then wiped" has terminal $' \r$'
bash -c "$slow_scan" 2>stderr
check "a log is not" test ! -s stderr
