-- Endless calls of many kinds, for the stepper.
-- SPDX-License-Identifier: GPL-3.0-or-later

for round = 1, math.huge do
  local counts, words = {}, {}
  for i = 1, 100 do
    local word = string.format("word%d", (i * 7919 + round) % 61):upper()
    counts[word] = (counts[word] or 0) + math.sin(i)
    words[i] = word
  end
  table.sort(words, function(a, b) return counts[a] < counts[b] end)
end
