# shellcheck shell=bash
# The source depends one way: on earlier layers, and in no circle.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
need nm tsort

# A line "USER USED" for each #include among the files under a folder.
includes() {
  env -C "$1" grep -r --include='*.[ch]' --include='*.cc' '^#include "' . |
    sed -E 's|^[.]/(.*):#include "(.*)"|\1 \2|' |
    while read -r user used; do [[ ! -f $1/$used ]] || echo "$user $used"; done
}

# The same for each symbol that one object file takes from another.  The loader
# has its own copies of some objects.
calls() {
  env -C "$1" find . -name '*.o' ! -name 'fpenforce_so-*' -exec nm -A -g {} + |
    sed -E 's|^[.]/||; s|:[0-9a-f]* +| |' |
    awk '$2 == "U" { users[$3] = users[$3] " " $1 } $2 ~ /[BDRT]/ { owner[$3] = $1 }
      END { for (name in users) if (name in owner && name != "program_name")
        for (i = split(users[name], list); i; i--) print list[i], owner[name], name }'
}

# upward FILE LAYER...: the lines that lead to a later layer, or to none.  The
# layer "." is the files in no folder.
upward() {
  awk -v layers="${*:2}" '
    function layer(path) { return sub("/.*", "", path) ? path : "." }
    BEGIN { for (i = split(layers, list); i; i--) rank[list[i]] = i }
    !(layer($1) in rank && layer($2) in rank) || rank[layer($2)] > rank[layer($1)]' "$1"
}

has_no_circle() { grep . "$1" | tsort >/dev/null; }

# check_part FOLDER LAYER...  All of the plugin may use the one header of its
# ports, and the one object that this declares.
check_part() {
  includes "$SRCDIR/$1" >all
  [[ $1 != plugin ]] || sed -i '\| arch/arch.h$|d' all
  mv all included
  calls "$BUILDDIR/$1" | awk '$3 != "arch" { print $1, $2 }' >called
  for relation in included called; do
    check "$1: nothing is $relation from a later layer" prints_nothing upward $relation "${@:2}"
    check "$1: nothing is $relation in a circle" has_no_circle $relation
  done
}

check_part plugin support loader asm rtl plan passes arch .
if [[ -f $BUILDDIR/tools/lib/libtools.a ]]; then
  check_part tools/lib support arch elf code analysis perf stacks
  check "only arch/ calls Zydis" prints_nothing \
    matching -rl --include='*.[ch]' --exclude-dir=arch Zydis "$SRCDIR/tools"
else
  unsupported "the tools are not built"
fi

mkdir -p wrong/{elf,code}
echo '#include "code/b.h"' >wrong/elf/a.h
echo '#include "elf/a.h"' >wrong/code/b.h
includes wrong >wrong.list
check "a wrong layer would be seen" prints 'elf/a.h code/b.h' upward wrong.list elf code
check "and so would a circle" exits 1 has_no_circle wrong.list
