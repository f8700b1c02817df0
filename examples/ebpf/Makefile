# An eBPF profiler.  It needs clang, bpftool, libbpf and libdw.
# SPDX-License-Identifier: GPL-3.0-or-later
#
#   make && sudo ./ebpf-profile ./program >stacks && flamegraph.pl stacks >profile.svg
#
# "make -f" builds it in another folder.

here := $(dir $(lastword $(MAKEFILE_LIST)))
vpath %.c $(here)
vpath %.h $(here)

# Debian keeps bpftool there.
export PATH := $(PATH):/usr/sbin

CLANG ?= clang
BPFTOOL ?= bpftool
CFLAGS ?= -O2 -Wall -Wextra
includes = -isystem . -I$(here) -I$(here)../../profilers

# The part in the kernel, and what becomes of its samples.
PROBES = probes.bpf.c
REPORT = fold.c

ebpf-profile: main.c images.c $(REPORT) profile.h sample.h probes.skel.h
	$(CC) $(CFLAGS) $(CPPFLAGS) $(includes) $(filter %.c,$^) -o $@ -lbpf -ldw

probes.skel.h: probes.o
	$(BPFTOOL) gen skeleton $< >$@

probes.o: $(PROBES) sample.h vmlinux.h $(wildcard $(here)../../profilers/*.h)
	$(CLANG) -target bpf -O2 -g $(filter -W%,$(CFLAGS)) $(CPPFLAGS) $(includes) -c $< -o $@

vmlinux.h:
	$(BPFTOOL) btf dump file /sys/kernel/btf/vmlinux format c >$@

clean:
	rm -f ebpf-profile probes.skel.h probes.o vmlinux.h

.PHONY: clean
.DELETE_ON_ERROR:
