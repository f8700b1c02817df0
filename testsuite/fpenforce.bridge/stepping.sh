# shellcheck shell=bash
# Ground truth: gdb steps through the C library, where the frame record must lead
# to the function that called it; after a tail call, to that one's caller.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_arch x86_64 aarch64
need gdb-multiarch

frame=rbp start=run
[[ $ARCH == x86_64 ]] || frame=x29
[[ -z $RUN ]] || start=$'target remote socket\ncontinue'

cat >commands <<END
break works
$start
while (unsigned long) \$pc - (unsigned long) main > 32
  echo at\\040
  info symbol \$pc
  echo walk\\040
  info symbol ((long *) \$$frame)[1]
  echo next\\040
  info symbol *(long *) \$$frame > 4096 ? ((long **) \$$frame)[0][1] : 0
  stepi
end
kill
END

# right_percent FLAG...: of the instructions in the library.  Under a routine that
# has a frame, the bridge is one more entry.
right_percent() {
  local waited
  "$GCC" -O2 -static -I"$TOOLS" "${ENFORCE[@]}" "$@" "$HERE/inputs/in-libc.c" -o program
  if [[ -n $RUN ]]; then
    rm -f socket
    run -g socket ./program >/dev/null 2>&1 || true &
    for ((waited = 0; waited < 600; waited++)); do
      [[ ! -S socket ]] || break
      sleep 0.1
    done
  fi
  gdb-multiarch -nx -batch -iex 'set debuginfod enabled off' -x commands ./program >log 2>&1
  wait
  awk '$1 == "at" && $2 ~ /^(works|copies|compares|writes)$/ { caller = $2; next }
    $1 == "at" && $2 == "measures" { caller = "works"; next }
    $1 == "at" && $2 !~ /bridge/ { getline; if ($2 ~ /bridge/) getline; all++; right += $2 == caller }
    END { if (all < 100) exit 1; print int(100 * right / all) }' log
}

plain=$(right_percent)
bridged=$(right_percent "$ARG-bridge")
note "right callers at the C library's instructions: $plain% with the plugin, $bridged% with bridges"
check "the plugin alone loses the callers" test "$plain" -lt 10
check "bridges keep them" test "$bridged" -ge 97
