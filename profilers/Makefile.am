## What profilers may copy: the floor rule in C, and for bpftrace.
## SPDX-License-Identifier: GPL-3.0-or-later

include_HEADERS = fpenforce-floor.h
dist_pkgdata_SCRIPTS = fpenforce-stacks.bt
dist_pkgdata_DATA = COPYING.MIT
