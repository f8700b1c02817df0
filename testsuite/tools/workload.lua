-- A mix of what Lua programs do; the argument scales it.  It prints a
-- checksum, which must not depend on how the interpreter was compiled.
-- SPDX-License-Identifier: GPL-3.0-or-later

local rounds = tonumber(arg[1]) or 1
local sum = 0
local function mix(n) sum = (sum * 31 + n) % 1000000007 end

local function fibonacci(n)
  if n < 2 then return n end
  return fibonacci(n - 1) + fibonacci(n - 2)
end

local function tree(depth)
  if depth == 0 then return {} end
  return { left = tree(depth - 1), right = tree(depth - 1) }
end

local function size(node)
  if not node.left then return 1 end
  return 1 + size(node.left) + size(node.right)
end

local Vector = {}
Vector.__add = function(a, b)
  return setmetatable({ x = a.x + b.x }, Vector)
end

for round = 1, rounds do
  mix(fibonacci(11))
  mix(size(tree(5)))

  local words = {}
  for i = 1, 40 do words[i] = ("w%d"):format(i * 7919 % 101 + round % 7) end
  table.sort(words)
  local text = table.concat(words, " ")
  local seen = {}
  for word in text:gmatch("%w+") do seen[word] = (seen[word] or 0) + 1 end
  for word, count in pairs(seen) do sum = sum + #word * count end
  mix(#text:gsub("%d", "<%0>"):upper())

  local total = setmetatable({ x = 0 }, Vector)
  for i = 1, 30 do total = total + { x = math.floor(math.sqrt(i) * 10) } end
  mix(total.x)

  for n in coroutine.wrap(function()
    for i = 1, 5 do coroutine.yield(i) end
  end) do mix(n) end
  mix(#select(2, pcall(error, "expected")))
end
print(sum)
