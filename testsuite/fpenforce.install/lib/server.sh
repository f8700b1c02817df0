# shellcheck shell=bash
# A server on loopback that ends with the scenario.
# SPDX-License-Identifier: GPL-3.0-or-later

# in_use PORT [STATE]: a TCP socket has this local port.
in_use() { grep -qsE "^ *[0-9]+: \w+:$(printf %04X "$1") \S+ ${2-}" /proc/net/tcp{,6}; }

# Below the ports that the kernel hands out by itself.
SERVER_PORT=$((20000 + RANDOM % 10000))
while in_use $SERVER_PORT; do SERVER_PORT=$((SERVER_PORT + 1)); done

# serve COMMAND...: start it, and wait until it listens on SERVER_PORT.
serve() {
  timeout 600 "$@" >server.log 2>&1 3>&- &
  SERVER=$!
  trap stop_server EXIT
  until in_use $SERVER_PORT 0A; do
    kill -0 $SERVER
    sleep 0.1
  done
}

stop_server() {
  kill "$SERVER" || true
  wait "$SERVER" || true
}
