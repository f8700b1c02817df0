# Leave out a flame graph's script and buttons, so that any page can show it.
# SPDX-License-Identifier: GPL-3.0-or-later
/<script/,/<\/script>/d
/<style/,/<\/style>/d
s/#eeeeb0/#eeeeee/
/ id="(details|unzoom|search|matched)"/d
s/ on[a-z]+="[^"]*"//g
