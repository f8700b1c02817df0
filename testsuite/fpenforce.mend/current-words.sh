# shellcheck shell=bash
# words.sh again, with a current perf.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/current-perf.sh"
. "$HERE/words.sh"
