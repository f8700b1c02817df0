# shellcheck shell=bash
# Allow-lists: written by the checker, and edited by people.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_x86_64

mkdir lib
assemble 'lib/my app.o' <<'END'
expect no-frame, add_1; inc %eax; ret; end
expect no-frame, add_2; inc %eax; ret; end
END
assemble new.o <<<'expect clobbered, add_1; inc %ebp; ret; end'

# allows STATUS TEXT: with such a list, checking lib exits with STATUS.
allows() { printf %b "$2" >list && exits "$1" "$CHECKER" --allow=list lib; }
rejects() { printf %b "$2" >list && refuses "$1" --allow=list lib; }

check "names" allows 0 'add_1\nadd_2\n'
check "one name is not enough" allows 1 'add_1\n'
check "only the other is shown" lacks stdout add_1
check "a prefix is not a name" allows 1 'add\n'
check "and is told of" has stdout '^1 allow-list line matched nothing'
check "a glob" allows 0 'add_[0-9]'
check "comments, blanks, CRLF and a BOM" \
  allows 0 '\xef\xbb\xbfadd_1 # why\r\n\r\n # add_3\r\n\tadd_2 \r\n'
check "a comment allows nothing" allows 1 'add_1 # add_2\n#*\n'
check "a file by its name" allows 0 '* file="my app.o"\n'
check "by its path" allows 0 'format=1\n* file=lib/my\\ *\n'
check "another file" allows 1 '* file=app.o\n'
check "a cause" allows 0 '* cause=no-frame\n'
check "another cause" allows 1 '* cause=late-setup\n'
check "an unknown cause" rejects "list:2: .*'leaf'" '\r\n* cause=leaf\r\n'
check "two names on a line" rejects "list:1: .*'add_2'" 'add_1 add_2\n'
check "no function" rejects 'must come first' 'file=x\n'
check "an open quote" rejects 'quote is not closed' '"add_1\n'
check "a later format" rejects 'only format=1' 'format=2\n*\n'
check "UTF-16" rejects 'UTF-8' '\xff\xfe*\x00\n\x00'
check "a missing list" refuses 'absent: No such file' --allow=absent lib

check "writing a list exits 0" exits 0 "$CHECKER" --write-allow=known lib
check "it then passes" exits 0 "$CHECKER" --allow=known lib
check "JSON marks the allowed" \
  equal "$(json --allow=known lib | jq -r 'select(.allowed).status' | xargs)" \
  "violation violation"
check "a new violation fails" exits 1 "$CHECKER" --allow=known lib new.o
cp known before
exits 0 "$CHECKER" --write-allow=known lib
check "writing again changes nothing" cmp known before

printf '# Mine.\r\ngone\r\nadd_? file=*app.o # no newline' | tee before >edited
exits 0 "$CHECKER" --write-allow=edited lib new.o
printf '\r\nadd_1 file=new.o cause=clobbered\r\n' >>before
check "edits are kept, and only the new is added" cmp edited before

assemble many.o <"$INPUTS/x86-64.s"
cp known before
cut_short() (ulimit -f 1 && exec "$CHECKER" --top=0 --write-allow=known many.o >/dev/null)
check "a write that is cut short is an error" exits 2 cut_short
check "and leaves no half line" cmp known before
check "nor another file" prints known echo known*
chmod 640 known
ln -s known link
exits 0 "$CHECKER" --write-allow=link many.o
check "a list keeps its mode, behind a link" prints 640 stat -c %a known
check "and gets the lines" has known '^leaf file=many.o'

cp new.o precious.o
check "a file that is no list is refused" refuses 'zero byte' --write-allow=precious.o lib
check "and left alone" cmp new.o precious.o

for name in '*' '#x' 'format=2' 'a "b" \x41[' $'\033\n\xff\xc2\xa0'; do
  objcopy --redefine-sym "add_1=$name" 'lib/my app.o' odd.o
  rm -f odd.list
  exits 0 "$CHECKER" -f '[!a]*' -f 'a *' --write-allow=odd.list odd.o
  check "${name@Q} is written to match itself alone" \
    equal "$(total .failing --allow=odd.list odd.o)" 1
done

ar rcs libnew.a new.o
for glob in libnew.a new.o 'libnew.a(new.o)'; do
  echo "add_1 file=$glob" >list
  check "a member, as $glob" exits 0 "$CHECKER" --allow=list libnew.a
done
