# shellcheck shell=bash
# Through the wrapper, distcc compiles on its server, with the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"
. "$HERE/lib/server.sh"

need distcc distccd
unset "${!DISTCC@}"

# distccd will not run as root, and its user may not reach the build folder.
public=$(mktemp -d)
chmod 755 "$public"
install_privately "$public"
use_wrappers "$public/compilers"
# distcc would send the name gcc as TARGET-gcc.
ln -s gcc "$public/compilers/plain-gcc"
printf '%s\n' "$public"/{bin/fpenforce-gcc,compilers/plain-gcc} >"$public/commands"
DISTCC_CMDLIST=$public/commands serve distccd --daemon --no-detach --log-stderr \
  --log-level=info --listen=127.0.0.1 --allow=127.0.0.1 --port="$SERVER_PORT" --jobs=1
trap 'stop_server; rm -rf "$public"' EXIT

export DISTCC_HOSTS=127.0.0.1:$SERVER_PORT DISTCC_FALLBACK=0 DISTCC_DIR=$PWD
# remotely COMPILER FLAG...: distcc says that the server did the work.
remotely() {
  rm -f out.o
  DISTCC_VERBOSE=1 exits 0 distcc "$@" -O2 -c "${PROGRAM[0]}" -o out.o &&
    has stderr "compile .* on $DISTCC_HOSTS completed ok"
}

check "the plain build is done by the server" remotely plain-gcc
check "and is wrong" dirty out.o
check "the wrapper's build is done by the server" remotely fpenforce-gcc
check "and is enforced" clean out.o

check "an audit is done by the server" remotely fpenforce-gcc "$ARG-warn"
check "whose warning comes back" has stderr "collatz_steps.* outside its frame"
