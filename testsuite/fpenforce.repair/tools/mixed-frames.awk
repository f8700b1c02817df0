# Write a program of COUNT random functions, chosen by SEED, that mix big and
# over-aligned frames, opt-outs, local callees and register variables.  It prints
# the result of each path through each, and how much stack that wrote to.
# SPDX-License-Identifier: GPL-3.0-or-later

function pick(choices,    list) { return list[1 + int(rand() * split(choices, list, "|"))] }

function write_body(n,    size) {
  size = pick("16|200|3000|4000|4200|9000|70000")
  if (rand() < 0.3) {
    print "  register long kept __asm__ (\"" pick(registers) "\") = x;"
    print "  __asm__ (\"\" : \"+r\" (kept));\n  x = kept;"
  }
  print "  if (" pick("!RARELY (path)|path == 0") ")"
  print "    return " pick("x + 1|leaf" n " (x)|mix (x, 1) ^ mix (x, 2) * mix (x, 3)") ";"
  if (rand() < 0.5)
    print "  if (path == 1)\n    return " pick("leaf" n " (x) + 1|other (x)|other (x) + x") ";"
  print "  _Alignas (" pick("8|8|16|64|256|4096") ") char buffer[" size "];"
  if (rand() < 0.3)
    print "  x += fill (__builtin_alloca (path + 30), 30);"
  if (rand() < 0.3)
    print "  ((volatile char *) buffer)[x & 15] = 1;\n  return x;"
  else
    print "  return x + fill (buffer, " size ");"
}

BEGIN {
  srand(seed)
  # Elsewhere a call writes nothing, so a bare leaf would hide its caller's depth.
  bare = port == "x86" ? "|" : ""
  print "#include <stdio.h>\n#include \"fiber.h\"\n#include \"test.h\""
  print "#define mix(x, n) ((x) * (2 * n + 5) >> n)"
  print "OPAQUE long fill (char *p, long n) { return p[0] = p[n - 1] = 1; }"
  print "OPAQUE long other (long x) { volatile long slot = x; return 2 * slot; }"
  for (n = 0; n < count; n++) {
    print "static __attribute__ ((noinline)) long leaf" n " (long x) {"
    print "  " pick(bare "volatile long slot = x; x = slot;|_Alignas (32) volatile long slot = x; x = slot;")
    print "  return 3 * x + " n "; }"
    print "OPAQUE " pick("||||__attribute__ ((optimize (\"omit-frame-pointer\")))") " long f" n " (long path, long x) {"
    write_body(n)
    print "}"
    table = table "f" n ", "
  }
  print "static long (*const table[]) (long, long) = { " table "};"
  print "static long n, path, result;"
  print "static void call (void) { result = table[n] (path, 5); }"
  print "int main (void) {"
  print "  for (n = 0; n < " count "; n++) for (path = 0; path < 3; path++) {"
  print "    size_t used = run_on_fiber (call, 1 << 17);"
  print "    printf (\"f%ld/%ld %ld %zu\\n\", n, path, result, used); } }"
}
