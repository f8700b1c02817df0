# Turn "perf script -F ip,sym" into a line for each stack: "main;f;g COUNT".
# SPDX-License-Identifier: GPL-3.0-or-later

BEGIN { RS = ""; FS = "\n" }

# What is outside main is the C library's, and is left out.
{
    stack = ""
    for (i = 1; i <= NF; i++) {
        split($i, field, " ")
        stack = field[2] (i > 1 ? ";" : "") stack
        if (field[2] == "main") {
            samples[stack]++
            break
        }
    }
}

END {
    for (stack in samples)
        print stack, samples[stack]
}
