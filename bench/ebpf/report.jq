# The table of make bench-ebpf, from what judge.c prints for each run.
# SPDX-License-Identifier: GPL-3.0-or-later

def percent($of): "\(10000 * . / $of | round / 100)%";

def row($run; $place):
  (.all - .cut) as $whole | .all as $all
  | [$run.name + $place, $run.variant, .all, (.cut | percent($all)),
     (.plain, .mended | percent($whole)), (.plain, .mended | percent($all)),
     .unjudged, .false,
     if .mended >= 0.99 * $whole and .false <= 0.001 * $all then "met" else "MISSED" end];

def line: "| \(map(tostring) | join(" | ")) |";

def table: (.[0] | line, (map("---") | line)), (.[1:][] | line), "";

([["program", "build", "samples", "cut", "right, less cut", "with the rule",
   "right, of all", "with the rule", "unjudged", "false", "99% right, 0.1% false"],
  (.[] | . as $run | (.on | row($run; "")),
     (select(.name | startswith("waits")) | .off | row($run; ", off the processor")))]
 | table),
([["program", "build", "bpf_get_stack, ns", "fpenforce_get_user_stack, ns"],
  (.[] | [.name, .variant, .nanoseconds.plain, .nanoseconds.mended])]
 | table)
