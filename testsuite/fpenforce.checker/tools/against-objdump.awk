# Compare the lines of classify.c (the first file) with objdump's listing (the
# second), working out from the text alone what each instruction does.
# SPDX-License-Identifier: GPL-3.0-or-later

FILENAME == ARGV[1] { claimed[$1] = $0; next }

# The number of a general register, or -1.
function register(name) {
  if (name == "sp" || name == "wsp") return 31
  if (name !~ /^[xw][0-9]+$/ || (arch == "riscv64" && name == "x0")) return -1
  return substr(name, 2) + 0
}

function write(name, number) {
  number = register(name)
  if (number >= 0 && int(writes / 2 ^ number) % 2 == 0) writes += 2 ^ number
}

function number(text, value, i, sign) {
  sub(/^#/, "", text)
  sign = sub(/^-/, "", text) ? -1 : 1
  if (!sub(/^0x/, "", text)) return sign * text
  for (i = 1; i <= length(text); i++)
    value = 16 * value + index("0123456789abcdef", substr(text, i, 1)) - 1
  return sign * value
}

function aarch64_flow() {
  if (op ~ /^(bl|blr.*)$/) return "call"
  if (op == "b") return "jump"
  if (op ~ /^(b[.].*|[ct]bn?z)$/) return "branch"
  if (op ~ /^br(a[ab]z?)?$/) return "indirect"
  if (op ~ /^e?ret/) return "return"
  return op ~ /^(brk|udf)$/ ? "trap" : "next"
}

function aarch64(i, base, post) {
  flow = aarch64_flow()
  if (flow == "call") write("x30")
  if (flow != "next") return

  for (i = count; i > 0; i--) if (arg[i] ~ /^\[[xs]/) base = i
  post = base && arg[base] ~ /]$/ && base < count
  for (i = 1; i <= count; i++) gsub(/[][!]/, "", arg[i])
  if (post || operands ~ /!$/) write(arg[base])

  if (op ~ /^(ld(add|clr|eor|set|[su]max|[su]min)|swp)/) write(arg[2])
  else if (op !~ /^(st|cm[pn]$|tst|ccm|msr|prf|[di]c$|setf|rmif|cterm)/ || op ~ /^stl?x/)
    write(arg[1])
  if (op ~ /^(ldn?p|ldpsw|lda?xp|casp)/) write(arg[2])

  if (base) offset = number(arg[base + 1])
  else if (op ~ /^(add|sub)s?$/)
    offset = number(arg[3]) * (op ~ /sub/ ? -1 : 1) * (arg[4] == "lsl" ? 4096 : 1)
  else if (op != "mov") offset = "any"
  if (post || operands ~ /!$/) step = offset
  if (post) offset = 0
}

function riscv64() {
  sub(/^c[.]/, "", op)
  flow = "next"
  if (op ~ /^b(eq|ne|lt|ge)/) flow = "branch"
  else if (op ~ /^(ebreak|unimp)$/) flow = "trap"
  else if (op == "j" || (op == "jal" && arg[1] == "x0")) flow = "jump"
  else if (op == "jr") flow = arg[1] == "x1" ? "return" : "indirect"
  else if (op == "jalr" && arg[1] == "x0") flow = arg[3] == "x1" ? "return" : "indirect"
  else if (op ~ /^jal/) flow = "call"

  if (op == "jalr" && count == 1) write("x1")
  else if (flow == "call" || (flow == "next" && op !~ /^s[bhwd](sp)?$/)) write(arg[1])
  if (op != "mv") offset = number(op ~ /^addi/ ? arg[count] : arg[2])
}

/^ *[0-9a-f]+:\t/ {
  split($0, column, "\t")
  address = column[1]; gsub(/[ :]/, "", address)
  op = column[2]; operands = column[3]
  if (op ~ /^([.]|Address)/) next
  sub(/ *(\/\/|# ).*/, "", operands)
  count = split(operands, arg, /[ ,()]+/)
  writes = offset = step = 0
  if (arch == "aarch64") aarch64(); else riscv64()

  target = "-"
  if (flow ~ /^(branch|jump)$/ || op ~ /^(bl|jal)$/) target = substr(arg[count], 3)
  fields = split(claimed[address], claim)
  compared++
  if (claim[3] != flow || claim[4] != target || claim[5] != writes \
      || (fields > 5 && offset != "any" && (claim[6] != offset || claim[7] != step)))
    if (++wrong <= 20) print $0 "\n  is not: " claimed[address]
}

END {
  print compared " instructions, " wrong + 0 " wrong"
  exit !compared || wrong
}
