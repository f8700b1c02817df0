# shellcheck shell=bash
# Put a current perf first on the PATH.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/fpenforce.recordings/tools/perfs.sh"

command=$(current_perf)
[[ $command ]] || exit 0
mkdir wrapper
printf '#!/bin/bash\nexec %s "$@"\n' "$command" >wrapper/perf
chmod +x wrapper/perf
PATH=$PWD/wrapper:$PATH
