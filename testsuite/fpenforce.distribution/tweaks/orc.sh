# shellcheck shell=bash
# All tests, with more time: one is a benchmark that nears its limit under load.
# SPDX-License-Identifier: GPL-3.0-or-later

test_with 'dh_auto_test -- --timeout-multiplier 10'
