# shellcheck shell=bash
# forms.sh again, with a current perf.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/current-perf.sh"
. "$HERE/forms.sh"
