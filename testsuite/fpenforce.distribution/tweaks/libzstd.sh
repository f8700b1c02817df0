# shellcheck shell=bash
# The command's tests, without the fuzzers.
# SPDX-License-Identifier: GPL-3.0-or-later

test_with 'make check'
