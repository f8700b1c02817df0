# shellcheck shell=bash
# A long run shows its progress, but only on a terminal.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/common.sh"
need script

$GCC -O2 "$HERE/inputs/many-faults.c" -o many-faults
stock long.data ./many-faults
slow_run="'$MEND' -i long.data -o - | (sleep 1; cat >/dev/null)"
script -qec "$slow_run" /dev/null </dev/null >terminal
check "a terminal is shown progress" has terminal 'Mending: [0-9]+%'
check "which is wiped for the summary" has terminal $' \rfpenforce-mend: '
bash -c "$slow_run" 2>stderr
check "a log is not" lacks stderr 'Mending'
