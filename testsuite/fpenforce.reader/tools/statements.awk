# Random asm statements, as rows for read-asm.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Variables: seed, count, port, options, comment.  The first input is a table
# of the reader's test; the second is a listing of random bytes by objdump.

function pick(list, n) { return list[1 + int(rand() * n)] }
function one_of(words,   list) { return pick(list, split(words, list, "|")) }
function chance(p) { return rand() < p }

function insert(text, what,   at) {
  at = int(rand() * (length(text) + 1))
  return substr(text, 1, at) what substr(text, at + 1)
}

# A slip of the hand: what the reader and the assembler might read apart.
function mutate(text,   at) {
  if (chance(0.7))
    return insert(text, one_of(" |;|#|/|//|/**/|'|\"|\\n|:|,|$|%|*|{|}|(|-|0|8|."))
  at = int(rand() * length(text))
  return substr(text, 1, at) substr(text, at + 2)
}

function change_digit(text,   at, tries) {
  for (tries = 0; tries < 9; tries++) {
    at = 1 + int(rand() * length(text))
    if (substr(text, at, 1) ~ /[0-9]/)
      return substr(text, 1, at - 1) sprintf("%x", rand() * 16) substr(text, at + 1)
  }
  return text
}

function piece(   text) {
  if (chance(0.45)) return pick(listed, listed_count)
  if (chance(0.2)) return pick(encoded, encoded_count)
  text = pick(rows, row_count)
  return chance(0.3) ? change_digit(text) : text
}

function decorate(text,   jump) {
  jump = port == "x86" ? "jmp" : port == "riscv" ? "j" : "b"
  if (chance(0.1)) text = toupper(text)
  if (port == "x86" && chance(0.15))
    text = one_of("rep|lock|rex64|data16|{disp32}|notrack|ds|.byte 0x66;|.byte 0x48;") \
      one_of(" |; ") text
  if (chance(0.15)) text = one_of("1:|2 :|l" ++labels ":|a$" labels " : |9: 8:") text
  if (chance(0.15)) text = text one_of(" " comment " ; ret| /* ; ret */| /* \\n */")
  if (chance(0.1)) text = one_of("#|/|//|# 1 \"f\"|/* */|.long '#|.long ';'") \
    one_of(" |; |\\n") text
  if (chance(0.6)) return text
  if (chance(0.2)) return jump " 3f; " text "\\n3:"
  if (chance(0.3)) return one_of(".if 0|.if 1") "; " text "\\n.endif"
  if (chance(0.3)) return ".rept 2; " text "\\n.endr"
  return one_of(jump " 4f; |") one_of(".pushsection .stub,\"ax\"|.pushsection .text") \
    "; 4: " text "\\n" one_of(jump " 5f; |") ".popsection; 5:"
}

BEGIN { FS = "\t"; srand(seed) }

# What a row defines would outlast it in the assembler.
FILENAME == ARGV[1] {
  if (NF == 3 && ($2 == options || ($2 == "-" && options == "i386")) &&
      $3 !~ /\.(macro|set|equ|req|arch|option|cfi|glob|code|incl)|_syntax|=|\\f/)
    rows[++row_count] = $3
  next
}

NF >= 3 && $3 !~ /bad|^\./ {
  bytes = $2
  sub(/ +$/, "", bytes)
  gsub(/ /, ",0x", bytes)
  encoded[++encoded_count] = (port == "x86" ? ".byte" : \
    length(bytes) == 4 ? ".2byte" : ".4byte") " 0x" bytes
  text = $3 " " $4
  if (text ~ /^(j|b|cb|tb|call|loop)/)
    sub(/0x[0-9a-f]+ *$/, one_of("elsewhere|1f; 1:"), text)
  listed[++listed_count] = text
}

END {
  if (!row_count || !listed_count) exit 1
  for (; count > 0; count--) {
    text = decorate(piece())
    while (chance(0.4)) text = text one_of("; |\\n") decorate(piece())
    print "?\t" options "\t" (chance(0.25) ? mutate(text) : text)
  }
}
