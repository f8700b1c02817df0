# shellcheck shell=bash
# The tests of calls and closures.  Debian ignores their result.
# SPDX-License-Identifier: GPL-3.0-or-later

export RUNTESTFLAGS='call.exp closure.exp'
sed -i 's/ 2>&1 | tee build\/check.log//' debian/rules
