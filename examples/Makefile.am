## The examples have builds of their own, so they are only distributed.
## SPDX-License-Identifier: GPL-3.0-or-later

EXTRA_DIST = program make autotools cmake meson dpkg-buildflags \
  debian-package rpm cases profile sampler ebpf
