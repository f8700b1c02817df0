# shellcheck shell=bash
# Building redis, and serving redis-benchmark on loopback.
# SPDX-License-Identifier: GPL-3.0-or-later

# build_redis FOLDER MAKE-COMMAND...: leave the server as FOLDER/program, and its
# benchmark as FOLDER/client.
build_redis() {
  local tree=$1/tree
  rm -rf "$tree"
  cp -R "$SOURCES/redis" "$tree"
  "${@:2}" -C "$tree/src" MALLOC=libc DEBUG= USE_SYSTEMD=no \
    redis-server redis-benchmark >"$1/make.log" 2>&1 ||
    die "cannot build redis; see $PWD/$1/make.log"
  mv "$tree/src/redis-server" "$1/program"
  mv "$tree/src/redis-benchmark" "$1/client"
  rm -rf "$tree"
}

# serve_redis FOLDER REQUESTS WRAPPER...: run the server under WRAPPER until the
# benchmark is done.  The client starts only once this very server has the port.
serve_redis() {
  local folder=$1 port=$((20000 + RANDOM % 10000)) wrapper status=0
  : >"$folder/server.log"
  "${@:3}" "$folder/program" --bind 127.0.0.1 --port $port --save '' \
    --logfile "$folder/server.log" --pidfile "$folder/server.pid" &
  wrapper=$!
  until grep -q 'Ready to accept' "$folder/server.log"; do
    kill -0 $wrapper 2>/dev/null || die "redis did not start; see $PWD/$folder/server.log"
    sleep 0.1
  done
  "$folder/client" -h 127.0.0.1 -p $port -n "$2" -r 10000 -P 16 -q \
    -t set,get,incr,lpush,lpop,sadd,hset,zadd,lrange_100 || status=$?
  kill "$(<"$folder/server.pid")"
  wait $wrapper && return $status
}
