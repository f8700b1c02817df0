# Hold each stack of a recording against the true one.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Usage: awk -v misses=FILE -f callers.awk TRUE <JUDGED
#
# Each input is what "perf script -F tid,time,ip,sym,symoff,dso" prints for one
# form of the same recording.  A sample is counted by its caller as right,
# marked, wrong, unjudged or cut.  Under "stacks" it is counted again:
#
#   whole      each frame is the true one, up to main or the thread's start
#   caller     its caller is, whatever follows
#   false      it has a frame that the true stack has not
#   unmarked   it reaches its start, but lacks a frame and has no mark
#
# FILE gets a line for each stack that is not whole.

function die(message) {
    print "callers.awk: " message >"/dev/stderr"
    exit 2
}

# Read the next sample of FILE into SAMPLE: its "head", the "depth" of its user
# stack, whether it is "rooted", and the function and address of each frame
# from 1.
function read_sample(file, sample,    line, word, depth) {
    if ((getline line <file) <= 0)
        return 0
    split("", sample)
    sample["head"] = line
    while ((getline line <file) > 0 && split(line, word) > 0) {
        if (sample["rooted"] || !depth && word[1] ~ /^ffff............$/)
            continue
        # A bridge is there to be lost, so as a caller it does not count.
        if (depth && word[2] ~ /\.bridge[.+]/)
            continue
        sample["address", ++depth] = word[1] (word[1] == "bad" ? "" : word[3])
        sample["is named only", depth] = word[2] ~ /\+0x1$/
        sub(/(\.cold(\.[0-9]+)?)?\+0x[0-9a-f]+$/, "", word[2])
        sample[depth] = word[2]
        # A sample in main itself has a caller too.
        sample["rooted"] = depth > 1 && (word[2] ~ ROOTS || sample[1] ~ ROOTS)
    }
    sample["depth"] = depth + 0
    return 1
}

function is_mark(i) { return judged["address", i] == "bad" }

function same_frame(i, j) {
    return judged["address", i] == truth["address", j] ||
        judged["is named only", i] && judged[i] == truth[j]
}

function by_caller() {
    if (!judged["rooted"])
        return "cut"
    if (is_mark(2))
        return "marked"
    if (truth["depth"] < 2)
        return "unjudged"
    return same_frame(2, 2) ? "right" : "wrong"
}

function by_stack(    i, j, marks) {
    if (!truth["rooted"])
        return "no truth"
    for (i = j = 1; i <= judged["depth"]; i++) {
        if (is_mark(i)) {
            marks++
            continue
        }
        # The mark may stand for main, where the truth ends.
        if (is_mark(i - 1) && judged[i] ~ ROOTS)
            break
        while (j <= truth["depth"] && !same_frame(i, j))
            j++
        if (j++ > truth["depth"])
            return "false"
    }
    if (!judged["rooted"])
        return "cut"
    return marks ? "marked" : judged["depth"] == truth["depth"] ? "whole" : "unmarked"
}

function spelled(sample,    i, text) {
    for (i = 1; i <= sample["depth"]; i++)
        text = text " " (sample["address", i] == "bad" ? "?" : sample[i])
    return text
}

BEGIN {
    ROOTS = "^(main|start_thread|_dl_start_user|__libc_start_.*main.*|_start)$"
    printf "" >misses
    while (read_sample(ARGV[1], truth)) {
        if (!read_sample("/dev/stdin", judged) || judged["head"] != truth["head"])
            die("a sample is lost or out of order: " truth["head"])
        if (truth["depth"] == 0)
            continue
        count[by_caller()]++
        stacks[verdict = by_stack()]++
        stacks["caller"] += truth["depth"] > 1 && same_frame(2, 2)
        if (verdict != "whole")
            print verdict ":" spelled(judged), "; truly" spelled(truth) >misses
    }
    if (read_sample("/dev/stdin", judged))
        die("a sample is new: " judged["head"])
    if (count["right"] + count["marked"] + count["wrong"] == 0)
        die("no sample could be judged")
    printf "{\"right\": %d, \"marked\": %d, \"wrong\": %d, \"unjudged\": %d, \"cut\": %d,\n",
        count["right"], count["marked"], count["wrong"], count["unjudged"], count["cut"]
    printf " \"stacks\": {\"whole\": %d, \"caller\": %d, \"false\": %d, \"unmarked\": %d}}\n",
        stacks["whole"], stacks["caller"], stacks["false"], stacks["unmarked"]
    exit
}
