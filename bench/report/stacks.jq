# The tables of what a profile shows, and of what mending it costs.
# SPDX-License-Identifier: GPL-3.0-or-later

include "format";
include "figures";
include "intervals";

# In a build's .callers, the percent of all samples that COUNT has in FORM.
def of_all($form; count): (.stock | add) as $all | 100 * (.stacks[$form] | count) / $all;

def callers_table:
  table("What it buys: of all samples, the right caller and (the whole stack)";
        ["Program", "Build", "perf record -g", "Mended", "With record",
         "Wrong after either", "Right of those not cut", "Samples"];
        sets | builds | select(.callers)
        | [.program, .variant]
          + (.callers
             | [(("stock", "mended", "recorded") as $form
                 | [of_all($form; .caller, .whole) | percent(1)] | "\(.[0]) (\(.[1]))"),
                ([of_all("mended", "recorded"; .false + .unmarked)] | max | percent(2)),
                (.stock | (of_uncut(.right) | percent(1)), add)]));

def per_sample(measure): measure / .samples;

# In a build's .costs, how many times more --call-graph dwarf takes.
def size_gain: (.dwarf | per_sample(.bytes)) / (.recorded | per_sample(.bytes));
def speed_gain:
  (.dwarf | per_sample(.seconds)) / ([.raw, .recorded | per_sample(.seconds)] | add);

# Of a build: itself, and itself at ten times the rate of sampling.
def at_each_rate:
  select(.costs), (select(.["more-costs"]) | .costs = .["more-costs"] | .program += " × 10");

def recording_table:
  table("Beside --call-graph dwarf";
        ["Program", "Measure", "dwarf", "record, until it has mended", "record"];
        sets | builds
        | (at_each_rate | .program as $program | .costs | [.dwarf, .raw, .recorded]
           | [$program, "samples", .[].samples],
             [$program, "memory to mend or report", (.[] | mebibytes)],
             [$program, "bytes a sample", (.[] | per_sample(.bytes) | round)],
             [$program, "µs a sample to mend or report", (.[] | per_sample(.seconds * 1e6) | round)],
             [$program, "samples lost", .[].lost],
             [$program, "stacks that reach main", (.[] | per_sample(100 * .rooted) | percent(1))]),
          (.program as $program | .slowdown | values
           | [time_change("fp", "dwarf", "record"; "alone") | interval]
           | [$program + " × 10", "slowdown (with -g: \(.[0]))", .[1], .[2], ""]));

# In a build's .costs, the percent of the samples that perf lost.
def loss: 100 * .lost / (.samples + .lost);
