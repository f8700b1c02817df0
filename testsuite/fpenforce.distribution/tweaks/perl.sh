# shellcheck shell=bash
# The tests of the language, without those of the modules, on the static build.
# SPDX-License-Identifier: GPL-3.0-or-later

export TEST_FILES='base/*.t cmd/*.t comp/*.t op/*.t re/*.t'
sed -i '/^override_dh_auto_test-arch:/s/ perl-test-shared-stamp//' debian/rules
