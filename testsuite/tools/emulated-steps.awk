# Judge the log of a program that gdb stepped under an emulator.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Each step is three lines: the instruction, the "record" that the frame
# register points at, and the "caller" by DWARF: its frame register, its PC and
# the other registers that it expects back.  At a function's first instruction
# those are simply the live registers, so they are the truth for all the others.

$1 == "=>" {
    record = ""
    place = $3
    sub(/^[^\t]*\t/, "")
    gsub(/\t/, " ")
    instruction = $0
    own = place ~ /^<[a-z_]+(\+[0-9]+)?>:$/
}

$1 == "record" { record = $2 " " $3 }

$1 == "caller" && own {
    judged++
    if (place !~ /\+/)
        entered[$0]
    if (!($0 in entered))
        print "dwarf", place, instruction
    else if (record == $2 " " $3)
        print "framed", place, instruction
    else
        print (instruction ~ floor ? "floor" : "avoidable"), place, instruction
}

END { exit !judged }
