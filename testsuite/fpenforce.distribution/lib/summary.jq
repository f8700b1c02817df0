# The table and the totals of a rebuild, from an array of outcomes.  $listed is
# the number of builds on the list.
# SPDX-License-Identifier: GPL-3.0-or-later

def total(f): map(f) | add // 0;
def percent: . * 100000 | round / 1000 | "\(.)%";
def growth(f): total(.plugin | f) / total(.plain | f) - 1 | percent;
def accounts: "declined", "assembly", "no-flags", "toolchain", "unexplained", "missed";
def result:
  if .plugin.passed then "passes" elif .plain.passed then "OUR-FAULT" else "fails-anyway" end;
def row: [(.[0] | . + " " * (26 - length)), (.[1:][] | tostring | " " * (12 - length) + .)] | add;

(["package", "result", "seconds", "compiled", "violating", accounts] | row),
(.[] | [.name, result, (.plugin.seconds | round), ([.functions[]] | add // 0),
        .functions.violation // 0, (accounts as $account | .violations[$account] // 0)] | row),
"\(length) of \($listed) builds: "
  + (map(result) | group_by(.) | map("\(length) \(.[0])") | join(", ")),
(total(.functions[]) as $all | total(.functions.violation) as $left
 | "the plugin compiled \($all) functions, repaired \(total(.functions.repaired)),"
   + " and left \($left) violating (\($left / ([$all, 1] | max) | percent))"),
"the packages hold \(total(.bridges)) bridges",
"the checker's violations: "
  + ([accounts as $account | "\(total(.violations[$account])) \($account)"] | join(", ")),
(map(select(.plugin.passed and .plain.passed)) | select(length > 0)
 | "growth over \(length) builds made both ways: code \(growth(.size)),"
   + " processor time \(growth(.seconds))")
