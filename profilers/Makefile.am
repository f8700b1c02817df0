## What profilers may copy: the rule in C, for libbpf and for bpftrace.
## SPDX-License-Identifier: GPL-3.0-or-later

include_HEADERS = fpenforce-floor.h fpenforce-stack.bpf.h
dist_pkgdata_SCRIPTS = fpenforce-stacks.bt
dist_pkgdata_DATA = COPYING.MIT
