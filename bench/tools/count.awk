# Sum what count.sh knows of each instruction into JSON, by function.
# SPDX-License-Identifier: GPL-3.0-or-later

$2 == "symbol" {
    name = $3
    sub(/\.cold(\.[0-9]+)?$/, "", name)
}
$2 == "text" {
    offends = 0
    is_setup = $3 == "mov" && $4 == "%rsp,%rbp"
    is_padding = /[ \t](nop[lw]?( |$)|xchg +%ax,%ax)/
}
$2 == "own" { own[name] = 1 }
$2 == "offends" { offends = 1 }
$2 == "framed" { framed = $3 }

$2 == "executed" {
    executed[name] += $3
    if (offends)
        avoidable[name] += $3
    else if (!framed)
        on_floor[name] += $3
    if (is_setup && !framed)
        frames[name] += $3
    if (is_padding)
        padding[name] += $3
}

END {
    printf "{"
    for (name in executed)
        if (name in own) {
            printf "%s\n\"%s\": {\"total\": %.0f, \"avoidable\": %.0f, ",
                separator, name, executed[name], avoidable[name]
            printf "\"floor\": %.0f, \"frames\": %.0f, \"padding\": %.0f}",
                on_floor[name], frames[name], padding[name]
            separator = ","
        }
    print "\n}"
}
