# shellcheck shell=bash
# Format 1 of allow-lists, of the checker's JSON and of the plugin's report,
# as release 1.0 (commit 92efd8f) wrote them, holds in every later release.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
. "$INPUTS/format-1/make.sh"
need_x86_64
need ar objcopy

# lost OLD NEW: each value of the JSON Lines in OLD that NEW does not have at
# the same place.  NEW may have more keys.
lost() {
  jq -nc --slurpfile old "$1" --slurpfile new "$2" '$old | paths(scalars | true) as $path
    | select(getpath($path) != ($new | getpath($path))) | $path'
}

make_inputs
check "the sample's functions fail by themselves" exits 1 "$CHECKER" libsample.a
check "its allow-list passes them" \
  exits 0 "$CHECKER" --strict --allow="$SAMPLES/list.allow" libsample.a
check "by every one of its lines" lacks stdout 'matched nothing'
make_list >today.allow
check "the same lines are written today" \
  diff <(grep -v '^#' "$SAMPLES/list.allow") <(grep -v '^#' today.allow)

make_json >today.jsonl
check "JSON has every key and value" prints_nothing lost "$SAMPLES/checker.jsonl" today.jsonl
jq -c 'del(.member)' today.jsonl >poorer.jsonl
check "a lost key would be seen" has <(lost "$SAMPLES/checker.jsonl" poorer.jsonl) member

need_arch x86_64
make_report >today.report
check "the report has every key and value" prints_nothing lost "$SAMPLES/report.jsonl" today.report
