# shellcheck shell=bash
# The tests of bignums, ciphers, curves and coroutines.
# SPDX-License-Identifier: GPL-3.0-or-later

export TESTS='test_bn test_evp test_ec test_async'
