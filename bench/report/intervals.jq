# Changes in time, with their 95% confidence intervals.  The input is an array
# of layouts, each with the times of every variant in every round.
# SPDX-License-Identifier: GPL-3.0-or-later

def mean: add / length;
def median: sort | (.[(length - 1) / 2 | floor] + .[length / 2 | floor]) / 2;

# Student's t for so many degrees of freedom, by its series; close from 5 on.
def student: 1.96 + 2.37 / . + 2.82 / (. * .);

def mean_and_margin:
  mean as $mean | (length - 1) as $freedom
  | (map(pow(. - $mean; 2)) | add / $freedom / length | sqrt) as $error
  | {$mean, margin: ($error * ($freedom | student))};

# In percent of $base.  Runs of one layout share its luck, so a layout is one
# observation: the median of its rounds, each paired with $base.
def time_change($variant; $base):
  map([.[$variant], .[$base]] | transpose | map(.[0] / .[1] | log) | median)
  | mean_and_margin | (100 * (.mean | exp)) as $percent
  | {change: ($percent - 100), margin: ($percent * .margin)};

def time_change($variant): time_change($variant; "distro");

# Every margin is within $precision, and so is the control's change.
def settled($precision):
  all(time_change(.[0] | keys[]); .margin <= $precision)
  and (time_change("control").change | fabs) <= $precision;
