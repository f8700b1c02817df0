# Compare two outputs of "perf script": the second may have more frames, and
# may lack the end of a chain that did not reach main.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Usage: awk -v before=FILE -f insertions.awk AFTER
# Prints how many samples have changed so, or fails at any other change.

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
    if (old[1] != $1 || old[2] != $2)
        refuse("it was\n" sample "\nand is")
    kept = 0
    for (i = 1; i <= NF; i++)
        kept += kept < count && old[kept + 1] == $i
    if (kept < count && sample ~ / main\+/)
        refuse("it was\n" sample "\nand is")
    changed += sample != $0
}

END {
    if (!failed && (getline sample <before) > 0)
        refuse("the next is lost")
    if (failed || NR == 0)
        exit 1
    print changed + 0
}
