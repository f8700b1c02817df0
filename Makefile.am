## SPDX-License-Identifier: GPL-3.0-or-later

SUBDIRS = plugin
if BUILD_CHECKER
SUBDIRS += checker
endif
SUBDIRS += testsuite
