# Turn "perf script -F ip,sym" into a line for each sample: "f < g < main".
# SPDX-License-Identifier: GPL-3.0-or-later

BEGIN { RS = ""; FS = "\n" }

{
    stack = ""
    for (i = 1; i <= NF; i++) {
        split($i, field, " ")
        # The kernel's part is left out.
        if (length(field[1]) == 16 && field[1] ~ /^ffff/)
            continue
        stack = stack (stack ? " < " : "") field[2]
        if (field[2] == "main")
            break
    }
    print stack
}
