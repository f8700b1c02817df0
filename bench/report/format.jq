# Numbers and tables, as the report prints them.
# SPDX-License-Identifier: GPL-3.0-or-later

def fixed($places):
  (fabs * pow(10; $places) | round | tostring) as $digits
  | (("0" * ($places + 1 - ($digits | length)) // "") + $digits) as $padded
  | (if . < 0 and $digits != "0" then "-" else "" end)
    + $padded[:-$places] + "." + $padded[-$places:];

def signed($places): fixed($places) | if startswith("-") then . else "+" + . end;

# Only a true 0 or 100 is shown without decimals.
def percent($places): if . == 0 or . == 100 then "\(.)%" else fixed($places) + "%" end;
def share($whole): 100 * . / $whole | percent(1);

def change($base): 100 * (. / $base - 1);

def interval: "\(.change | signed(1)) ± \(.margin | fixed(1))%";

def mebibytes: .kilobytes / 1024 | fixed(1) + " MiB";

# Where a measurement was skipped, its cell is empty.
def given(measurement; cell): if measurement then cell else null end;

def row: "| " + (map(. // "" | tostring) | join(" | ")) + " |";

# Nothing, if there are no rows.
def table($title; $columns; rows):
  [rows] | select(length > 0)
  | "### \($title)", "", ($columns | row), ($columns | map("---") | row), (.[] | row), "";
