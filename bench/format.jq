# Numbers and tables, as the report prints them.
# SPDX-License-Identifier: GPL-3.0-or-later

def fixed($places):
  (fabs * pow(10; $places) | round | tostring) as $digits
  | (("0" * ($places + 1 - ($digits | length)) // "") + $digits) as $padded
  | (if . < 0 and $digits != "0" then "-" else "" end)
    + $padded[:-$places] + "." + $padded[-$places:];

def signed($places): fixed($places) | if startswith("-") then . else "+" + . end;

# Only a true zero is shown as "0".
def share($whole): if . == 0 then "0" else 100 * . / $whole | fixed(1) + "%" end;

def change($base): 100 * (. / $base - 1);

def row: "| " + (map(. // "n/a" | tostring) | join(" | ")) + " |";

def table($title; $columns; rows):
  "### \($title)", "", ($columns | row), ($columns | map("---") | row),
  (rows | row), "";
