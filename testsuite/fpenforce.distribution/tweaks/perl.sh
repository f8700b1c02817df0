# shellcheck shell=bash
# The tests of the language, without those of the modules.
# SPDX-License-Identifier: GPL-3.0-or-later

export TEST_FILES='base/*.t cmd/*.t comp/*.t op/*.t re/*.t'
