# shellcheck shell=bash
# The core regression tests, in place of check-world.
# SPDX-License-Identifier: GPL-3.0-or-later

test_with 'make -C build check'
