# shellcheck shell=bash
# Debian leaves LTO off.
# SPDX-License-Identifier: GPL-3.0-or-later

DEB_BUILD_OPTIONS+=' optimize=+lto'
