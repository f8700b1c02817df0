# shellcheck shell=bash
# The tools' source depends one way: on earlier layers, and in no circle.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
need_checker
need nm tsort

layers='support arch elf code analysis perf'

# A line "USER USED" for each #include among the files under a folder.
includes() {
  env -C "$1" grep -r --include='*.[ch]' '^#include "[a-z0-9/]*/' . |
    sed -E 's|^[.]/(.*):#include "(.*)"|\1 \2|'
}

# The same for each symbol that one object file takes from another.
calls() {
  env -C "$1" find . -name '*.o' -exec nm -A -g {} + |
    sed -E 's|^[.]/||; s|libtools_a-||; s|:[0-9a-f]* +| |' |
    awk '$2 == "U" { users[$3] = users[$3] " " $1; next } { owner[$3] = $1 }
      END { for (name in users) if (name in owner && name != "program_name")
        for (i = split(users[name], list); i; i--) print list[i], owner[name] }'
}

# upward FILE: its lines that lead to a later layer, or to none.
upward() {
  awk -v layers="$layers" 'BEGIN { for (i = split(layers, list); i; i--) rank[list[i]] = i }
    { split($1, user, "/"); split($2, used, "/") }
    !(user[1] in rank && used[1] in rank) || rank[used[1]] > rank[user[1]]' "$1"
}

has_no_circle() { grep . "$1" | tsort >/dev/null; }

includes "$SRCDIR/tools/lib" >included
calls "$BUILDDIR/tools/lib" >called
for relation in included called; do
  check "nothing is $relation from a later layer" prints_nothing upward $relation
  check "nothing is $relation in a circle" has_no_circle $relation
done

mkdir -p wrong/{elf,code}
echo '#include "code/b.h"' >wrong/elf/a.h
echo '#include "elf/a.h"' >wrong/code/b.h
includes wrong >wrong.list
check "a wrong layer would be seen" prints 'elf/a.h code/b.h' upward wrong.list
check "and so would a circle" exits 1 has_no_circle wrong.list
