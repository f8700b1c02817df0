# shellcheck shell=bash
# No benchmarks, profile feedback or LTO, and the tests nearest the machine.
# SPDX-License-Identifier: GPL-3.0-or-later

DEB_BUILD_OPTIONS+=' nobench nopgo nolto'
add_rules 'TESTOPTS = test_ctypes test_decimal test_exceptions test_faulthandler' \
  'TESTOPTS += test_float test_gc test_generators test_long test_math test_signal test_threading'

# Debian ignores their result.
sed -i 's/^\tcp -p \(.*test_results\) debian\/$/&\n\tgrep "Result: SUCCESS" \1/' debian/rules
