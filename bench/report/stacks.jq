# The tables of what a profile shows, and of what mending it costs.
# SPDX-License-Identifier: GPL-3.0-or-later

include "format";
include "figures";
include "intervals";

def callers_table:
  table("What it buys: samples with the right caller";
        ["Program", "Build", "perf record -g", "Mended", "Marked", "With record",
         "Wrong after either", "Cut", "Samples"];
        sets | builds | select(.callers)
        | [.program, .variant]
          + (.callers
             | [(.stock | of_uncut(.right) | percent(1)),
                (.mended | of_uncut(.right, .marked) | percent(1)),
                ((.recorded | of_uncut(.right)), wrong_after_mending | percent(2)),
                (.stock | add as $all | (.cut | share($all)), $all)]));

def mending_table:
  table("Mending a stock recording, beside perf script";
        ["Program", "Samples", "fpenforce-mend", "perf script"];
        sets | builds | .program as $program | .mending, .["mending-more"] | values
        | [$program, .samples, (.mend, .script | "\(.seconds | fixed(2)) s, \(mebibytes)")]);

def recording_table:
  table("Recording: bytes for each sample, and the program's slowdown";
        ["Program", "-g", "--call-graph dwarf", "record", "record, until it has mended"];
        sets | builds
        | (select(.sizes) | [.program, (.sizes | .stock, .dwarf, .recorded, .raw | round)]),
          (select(.slowdown)
           | [.program, (.slowdown | time_change("fp", "dwarf", "record"; "alone") | interval), ""]));
