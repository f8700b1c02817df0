# shellcheck shell=bash
# All tests but the two benchmarks.
# SPDX-License-Identifier: GPL-3.0-or-later

export GCRYPT_NO_BENCHMARKS=1
