# shellcheck shell=bash
# Judging what a build with the plugin has left.
# SPDX-License-Identifier: GPL-3.0-or-later

# The report without what configure, CMake, Meson and Perl's Configure compile
# to probe the compiler.
without_probes() {
  jq -c 'select(.file | test("(^|/)(conftest[^/]*|try\\.c)$|CMakeFiles/|/cmake-[0-9.]+/Modules/|meson-private/")
    | not)' "$1"
}

# A function that is compiled twice counts once, and a bridge not at all.
count_once() { jq -c 'select(.function | test("\\.bridge(\\.|$)") | not) | del(.unit)' | sort -u; }

# judge_evidence FOLDER: replace the tar files of evidence.sh with their verdicts.
judge_evidence() {
  local kind
  for kind in prebuilt assembled; do
    # A file that cannot be read just explains nothing.
    { "$CHECKER" --json --allow-damaged "$1/$kind.tar" 2>/dev/null || true; } >"$1/$kind"
    rm "$1/$kind.tar"
  done
}

# account FOLDER FILE...: from FOLDER/{report,prebuilt,assembled,in-asm} and the
# checker's view of each FILE, write FOLDER/{functions,table,violations,bridges}.
account() {
  local options=(--allow="$SRCDIR/tools/check/toolchain.allow" --allow-empty --allow-damaged)
  without_probes "$1/report" | count_once >"$1/functions"
  "$CHECKER" "${options[@]}" "${@:2}" >"$1/table" || (($? == 1))
  judge "${options[@]}" "${@:2}" >"$1/verdicts"
  matching -cE '"function":"[^"]*\.bridge[."]' "$1/verdicts" >"$1/bridges"
  jq -cn --slurpfile report <(without_probes "$1/report") --rawfile in_asm "$1/in-asm" \
    --slurpfile prebuilt "$1/prebuilt" --slurpfile assembled "$1/assembled" \
    -f "$HERE/lib/account.jq" "$1/verdicts" >"$1/violations" && rm "$1/verdicts"
}

# unaccounted FOLDER: the violations that are, or may be, our fault.
unaccounted() { jq -c 'select(.account | IN("missed", "unexplained"))' "$1/violations"; }

# outcome FOLDER: one object for the builds in FOLDER/{plugin,plain}.
outcome() {
  local file inputs=()
  for file in plugin/{build.json,functions,violations,bridges} plain/build.json; do
    inputs+=(--slurpfile "${file//[\/.]/_}" "$([[ -f $1/$file ]] && echo "$1/$file" || echo /dev/null)")
  done
  jq -n "${inputs[@]}" --arg name "${1##*/}" '
    def count(f): group_by(f) | map({ key: .[0] | f, value: length }) | from_entries;
    { $name, plugin: $plugin_build_json[0], plain: $plain_build_json[0],
      bridges: $plugin_bridges[0], functions: $plugin_functions | count(.status),
      violations: $plugin_violations | count(.account) }'
}

# within_target OUTCOME...: at most one function in 1,000 is left violating.
within_target() {
  jq -es '(map(.functions.violation // 0) | add) * 1000 <= (map(.functions[]) | add)' "$@" >/dev/null
}

# summarize LISTED [OUTCOME...]: LISTED is the number of builds on the list.
summarize() { jq -rs --argjson listed "$1" -f "$HERE/lib/summary.jq" "${@:2}"; }

# plugin_warnings LOG: each once, with the notes that quote an asm.
plugin_warnings() { matching -aE '\[fpenforce: |note: this asm|fpenforce: this LTO link' "$1" | awk '!seen[$0]++'; }
