# Sum the stepper's counts by function.  The first input is the output of
# "nm -S -n -t d".  PLT stubs, thunks and start-up code are left out.
# SPDX-License-Identifier: GPL-3.0-or-later

FILENAME == ARGV[1] {
    if (NF == 4 && $3 ~ /^[tTwW]$/ && $4 !~ /^(_start$|__x86[._]|_ZT[hv])/) {
        start[++symbols] = $1 + 0
        end[symbols] = $1 + $2
        name[symbols] = $4
        sub(/\.cold$/, "", name[symbols])
    }
    next
}

FNR == 1 {
    $1 = "function"
    print
    columns = NF
    at = 1
    next
}

{
    while (at <= symbols && $1 >= end[at])
        at++
    if (at <= symbols && $1 >= start[at]) {
        ran[name[at]] = 1
        for (i = 2; i <= columns; i++)
            sum[name[at], i] += $i
    }
}

END {
    for (function_name in ran) {
        any_ran = 1
        printf "%s", function_name
        for (i = 2; i <= columns; i++)
            printf " %.0f", sum[function_name, i]
        print ""
    }
    exit !any_ran
}
