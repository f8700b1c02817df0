# shellcheck shell=bash
# The commands that made the samples beside this file, with release 1.0.
# Each prints what its sample holds.  The samples are never made again.
# SPDX-License-Identifier: GPL-3.0-or-later

SAMPLES=$INPUTS/format-1

make_inputs() {
  assemble plain.o <"$SAMPLES/sample.s"
  objcopy --redefine-sym $'leaf=odd "*\xff' plain.o sample.o
  ar rc libsample.a sample.o
  cp "$SAMPLES/sample.c" .
}

make_list() {
  "$CHECKER" --strict --write-allow=written libsample.a >/dev/null
  cat written
}

make_json() {
  echo late >one.allow
  json -d --allow=one.allow libsample.a
}

make_report() {
  $GCC -O2 -fno-omit-frame-pointer "${ENFORCE[@]}" "$ARG-report=$PWD/report" \
    -w -c sample.c -o compiled.o
  cat report
}
