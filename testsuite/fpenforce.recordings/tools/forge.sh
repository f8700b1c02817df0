# shellcheck shell=bash
# Spell records for forge.c, about the program inputs/chain.s, or the one that
# the command CHAIN builds.
# SPDX-License-Identifier: GPL-3.0-or-later

$CC "$HERE/tools/forge.c" -o forge -lzstd
[[ -v CHAIN ]] || CHAIN=("$CC" "$HERE/inputs/chain.s")
"${CHAIN[@]}" -no-pie -nostdlib -Wl,-z,noseparate-code -o chain

export USER_PART=-512 KERNEL_PART=-128 DEFERRED_PART=-640

# address LABEL: where it is in chain.  Anything else stands for itself.
declare -A labels
while read -r value _ name; do labels[$name]=0x$value; done < <(nm chain)
addresses() {
  local word
  for word; do printf ' %s' "${labels[$word]-$word}"; done
}

# event ID NAME TYPE CONFIG: with the first size of attribute that there was.
# Only the first tracks mappings.
# A sample has an ID, an address, a thread, a time, a period and a chain.
event() {
  echo "64 0 $3,64 $4 1 0x10127 0 $((1 << 18 | 1 << 38 | ($1 == 1) << 8)) 0 0 $1"
  echo "78 0 2 $1 :$2"
}

# In all of these a TASK is PID,TID.

# map TIME TASK FILE: at the address that chain is linked for.
map() { echo "10 2 $2 0x400000 0x1000 0 $(inode "$3") 5,2 :$PWD/$3 $2 $1 1"; }
# inode FILE: the fields by which a mapping tells which file it is.
inode() { stat -Lc '%Hd,%Ld %i 0' "$1"; }
# name TIME TASK NAME, and the same when a program is started.
name() { echo "3 0 $2 :$3 $2 $1 1"; }
run() { echo "3 0x2000 $2 :$3 $2 $1 1"; }
# fork TIME TASK PARENT-TASK
fork() { echo "7 0 ${2%,*},${3%,*} ${2#*,},${3#*,} $1 $3 $1 1"; }

# sample TIME TASK LABEL...: of the event EVENT with PERIOD, or 1 and 1.
sample() {
  echo "9 2 ${EVENT:-1}$(addresses "${IP:-$3}") $2 $1 ${PERIOD:-1} $(($# - 1))" \
    "$USER_PART$(addresses "${@:3}")"
}

# kernel_sample TIME TASK ENTRY...: these follow the kernel's part.
kernel_sample() {
  echo "9 1 ${EVENT:-1} -5000 $2 $1 ${PERIOD:-1} $# $KERNEL_PART -5000$(addresses "${@:3}")"
}

# awaiting TIME TASK COOKIE, and deferred TIME TASK COOKIE LABEL...
awaiting() { kernel_sample "$1" "$2" $DEFERRED_PART "$3"; }
deferred() { echo "22 2 $3 $(($# - 3))$(addresses "${@:4}") $2 $1 ${EVENT:-1}"; }

# The start of most recordings: process 10 runs chain.
started() {
  event 1 cpu-clock 1 0
  run 1 10,10 chain
  map 2 10,10 chain
}
