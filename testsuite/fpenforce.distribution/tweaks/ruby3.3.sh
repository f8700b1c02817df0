# shellcheck shell=bash
# The interpreter's own tests, without those of the library.
# SPDX-License-Identifier: GPL-3.0-or-later

add_rules 'TEST_TARGETS := test'
