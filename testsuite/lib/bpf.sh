# shellcheck shell=bash
# What it takes to load BPF programs of our own.
# SPDX-License-Identifier: GPL-3.0-or-later

# Debian keeps bpftool there.
PATH+=:/usr/sbin

# Print what is missing, if anything.  The trial is of an empty program, so that
# a refusal of ours is a failure.
why_no_libbpf() {
  printf '%s\n' '#include <bpf/libbpf.h>' 'int main (void) { return libbpf_probe_bpf_helper' \
    '(BPF_PROG_TYPE_PERF_EVENT, BPF_FUNC_task_pt_regs, 0) != 1; }' >allowed.c
  if [[ $ARCH != x86_64 || $RUN ]]; then
    echo "this needs a native compiler for x86-64"
  elif ! type clang bpftool &>/dev/null; then
    echo "clang or bpftool is not installed"
  elif ! $CC allowed.c -o allowed -lbpf -ldw; then
    echo "libbpf 0.8 or libdw is not installed"
  elif [[ ! -r /sys/kernel/btf/vmlinux ]]; then
    echo "the kernel has no BTF"
  elif ! ./allowed; then
    echo "BPF is not allowed here, or Linux is older than 5.15"
  fi
}

need_libbpf() {
  local why
  why=$(why_no_libbpf)
  [[ -z $why ]] || skip "$why"
}
