# shellcheck shell=bash
# The integration tests; the unit tests build the library twice more.
# SPDX-License-Identifier: GPL-3.0-or-later

test_with 'make check_integration'
