# Compare two outputs of "perf script": the second may only have more frames.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Usage: awk -v before=FILE -f insertions.awk AFTER
# Prints how many samples have gained frames, or fails at any other change.

BEGIN { RS = ""; FS = "\n" }

function refuse(why) {
    printf "sample %d: %s\n%s\n", NR, why, $0 >"/dev/stderr"
    failed = 1
    exit
}

{
    if ((getline sample <before) <= 0)
        refuse("it is new")
    count = split(sample, old, "\n")
    if (count > NF || old[1] != $1 || old[2] != $2)
        refuse("it was\n" sample "\nand is")
    for (i = 1; i <= count && old[i] == $i; i++)
        continue
    for (; i <= count; i++)
        if (old[i] != $(i + NF - count))
            refuse("it was\n" sample "\nand is")
    changed += NF > count
}

END {
    if (!failed && (getline sample <before) > 0)
        refuse("the next is lost")
    if (failed || NR == 0)
        exit 1
    print changed + 0
}
