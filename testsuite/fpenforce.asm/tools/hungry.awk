# Random x86 functions whose asm wants nearly every register, one to a file.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Variables: seed, count, and bits (32 or 64).

function one_of(words,   list) { return list[1 + int(rand() * split(words, list, " "))] }
function chance(p) { return rand() < p }

# A register that nothing in this asm has yet, or "" if none is found.
function fresh(choices,   name, tries) {
  for (tries = 0; tries < 5; tries++)
    if (!((name = one_of(choices)) in taken)) { taken[name]; return name }
  return ""
}

function constraint(type,   letter) {
  if (type != "wide" && chance(0.35) && (letter = fresh("a b c d S D"))) return letter
  return one_of("r r r r r rm g q R")
}

function operand(i, is_output,   type, value, wanted) {
  type = chance(0.12) ? "wide" : one_of("long long long int")
  if (!is_output && chance(0.12)) return "\"m\" (p[" one_of("i " i " p[" i "]") "])"
  wanted = constraint(type)
  spent += type == "wide" ? 2 : wanted ~ /m|g/ ? 0.5 : 1
  if (is_output) {
    declarations = declarations type " v" i " = p[" i "]; "
    uses = uses "p[" i "] = v" i "; "
    return "\"" one_of("= =& + +") wanted "\" (v" i ")"
  }
  value = chance(0.2) ? 1000000 * i : one_of("p[" i "] p[" i "] i+" i " &global")
  return "\"" wanted "\" ((" type ") (long) (" value "))"
}

function clobber(   name) {
  name = fresh(bits == 64 ? "a b c d S D r8 r9 r10 r11 r12 r13 r14 r15" : "a b c d S D")
  if (name == "") return "\"cc\""
  spent++
  return "\"" (name ~ /^r/ ? name : name == "S" ? "si" : name == "D" ? "di" : name "x") "\""
}

function append(list, item) { return list (list == "" ? "" : ", ") item }

function function_text(name,   i, outputs, inputs, clobbers, budget) {
  split("", taken)
  declarations = uses = ""
  spent = 0
  budget = (bits == 64 ? 15 : 7) - int(rand() * 3)
  for (i = 0; spent < budget && i < 19; i++)
    if (chance(bits == 64 ? 0.4 : 0.2)) clobbers = append(clobbers, clobber())
    else if (chance(0.35)) outputs = append(outputs, operand(i, 1))
    else inputs = append(inputs, operand(i, 0))
  return "void " name " (long *p, long i) { " declarations \
    (chance(0.3) ? "while (i--) " : "") \
    "__asm__ volatile (\"nop\" : " outputs " : " inputs " : " clobbers "); " \
    uses (chance(0.3) ? "use (p); " : "") "}"
}

BEGIN {
  srand(seed)
  for (n = 1; n <= count; n++) {
    file = "f" n ".c"
    print "typedef " (bits == 64 ? "__int128" : "long long") " wide;" \
      " extern long global; void use (long *);" >file
    print function_text("f" n) >file
    close(file)
  }
}
