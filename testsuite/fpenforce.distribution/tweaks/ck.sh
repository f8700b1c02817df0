# shellcheck shell=bash
# The tests of the atomics; those of the locks want many idle cores.
# SPDX-License-Identifier: GPL-3.0-or-later

test_with 'make -C regressions/ck_pr/validate check'
sed -i "s/^override_dh_auto_test:/unused:/" debian/rules
