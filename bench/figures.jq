# What follows from the measurements.  A "set" is the variants of one program
# from one compiler.
# SPDX-License-Identifier: GPL-3.0-or-later

include "format";

def total(key): [.counts[] | key] | add;
def instructions: total(.total);

# Every set that was built with the plugin, with its names added.
def enforced_sets:
  to_entries[] | .key as $program | .value | to_entries[]
  | .value + {$program, compiler: .key} | select(.fpenforce);

# The median of an array, and the order statistics that hold the true median
# with 95% confidence.  This assumes nothing about the shape of the noise.
def median_and_interval:
  sort | length as $n | ([($n / 2 - 0.98 * ($n | sqrt) + 0.5 | floor) - 1, 0] | max) as $rank
  | {median: ((.[($n - 1) / 2 | floor] + .[$n / 2 | floor]) / 2),
     low: .[$rank], high: .[$n - 1 - $rank]};

# A variant's CPU time against that of "distro" in the same round.
def paired_change($variant):
  [[.seconds[$variant], .seconds.distro] | transpose[] | .[1] as $base
   | .[0] | change($base)]
  | median_and_interval;

# For each function of a set: the frames that the plugin added at run time,
# and the instructions that came with them.  Alignment NOPs are kept apart,
# since any change in size moves them.
def extra_by_function:
  .distro.counts as $before | .fpenforce.causes as $causes
  | .fpenforce.counts as $after | ($before + $after | keys[]) as $name
  | def more(key): ($after[$name] | key // 0) - ($before[$name] | key // 0);
  {$name, cause: $causes[$name], frames: more(.frames), padding: more(.padding),
   work: (more(.total) - more(.padding))};

# A frame is a push, a mov and a pop.
def beyond_frames: .work - 3 * .frames;

# The instructions of one call of the allocator, which nearly always hits.
def hit_instructions: .counts.allocate | (.total - .padding) / .frames | round;
