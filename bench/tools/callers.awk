# Count the samples whose caller is right, marked as unknown, or wrong.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Usage: awk -v misses=FILE -f callers.awk STOCK TRUE <JUDGED
#
# Each input is what "perf script -F tid,time,ip,sym,dso" prints for one form of
# the same recording.  FILE gets a line for each sample that is not right.

function die(message) {
    print "callers.awk: " message >"/dev/stderr"
    exit 2
}

# Read the next sample of FILE into SAMPLE: its "head", the "depth" of its user
# stack, and the address and function of each frame from 1.
function read_sample(file, sample,    line, word, depth) {
    if ((getline line <file) <= 0)
        return 0
    split("", sample)
    sample["head"] = line
    while ((getline line <file) > 0 && split(line, word) > 0) {
        if (!depth && word[1] ~ /^ffff............$/)
            continue
        # A bridge is there to be lost, so as a caller it does not count.
        if (depth && word[2] ~ /\.bridge(\.|$)/)
            continue
        sample["address", ++depth] = word[1]
        sub(/\.cold(\.[0-9]+)?$/, "", word[2])
        sample[depth] = (word[2] == "[unknown]" ? word[1] : word[2]) " " word[3]
    }
    sample["depth"] = depth + 0
    return 1
}

# The C library's function that calls main may have no name.
function learn_roots(    i) {
    while (read_sample(ARGV[1], stock))
        for (i = 1; i < stock["depth"]; i++)
            if (stock[i] ~ /^main /)
                is_root[stock[i + 1]] = 1
    close(ARGV[1])
}

function is_cut(    i) {
    for (i = 1; i <= stock["depth"]; i++)
        if (stock[i] in is_root)
            return 0
    return 1
}

# Under recursion the name alone would pass a caller that is lost or doubled.
function verdict(    was_missing) {
    if (is_cut())
        return "cut"
    if (judged["address", 2] == "bad")
        return "marked"
    if (truth["address", 2] == "dead")
        return "unjudged"
    was_missing = truth["depth"] > stock["depth"]
    if (judged[2] == truth[2] && (judged["depth"] > stock["depth"]) == was_missing)
        return "right"
    return "wrong"
}

BEGIN {
    learn_roots()
    printf "" >misses
    while (read_sample(ARGV[1], stock)) {
        if (!read_sample(ARGV[2], truth) || truth["head"] != stock["head"] ||
            !read_sample("/dev/stdin", judged) || judged["head"] != stock["head"])
            die("a sample is lost or out of order: " stock["head"])
        if (stock["depth"] == 0)
            continue
        count[outcome = verdict()]++
        if (outcome != "right")
            print outcome, stock["address", 1], stock[1], "called by", truth[2],
                "shown under", judged[2] >misses
    }
    if (read_sample("/dev/stdin", judged))
        die("a sample is new: " judged["head"])
    if (count["right"] + count["marked"] + count["wrong"] == 0)
        die("no sample could be judged")
    printf "{\"right\": %d, \"marked\": %d, \"wrong\": %d, \"unjudged\": %d, \"cut\": %d}\n",
        count["right"], count["marked"], count["wrong"], count["unjudged"], count["cut"]
    exit
}
