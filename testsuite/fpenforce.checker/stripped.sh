# shellcheck shell=bash
# Files that have lost their section headers, or all sign of their functions.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"

findings() {
  json "$1" | jq -c 'select(.status == "violation" or .status == "unknown")
    | [.function, .cause, .offending]' | grep .
}

# same_without_sections COMPILER FLAG...
same_without_sections() {
  $1 -O2 -s "${@:2}" -xc++ "$INPUTS/parts.cc" -o whole &&
    without_sections whole bare && findings whole >before &&
    findings bare | diff before -
}

if compiler=$(installed aarch64-linux-gnu-g++ aarch64-linux-gnu-g++-12); then
  check "aarch64: no verdict needs sections" same_without_sections "$compiler" -shared -fPIC
fi
need_x86_64
for flags in -pie '-m32 -pie' '-no-pie -fcf-protection -Wl,-z,now,-z,ibtplt' \
  '-shared -fPIC' '-shared -fPIC -Wl,-z,noseparate-code'; do
  # shellcheck disable=SC2086 # A list of flags.
  check "$flags: no verdict needs sections" same_without_sections "$CXX" $flags
done

mkdir tree
assemble tree/good.o <<<'expect ok, good; ret; end'
cp bare tree/libbare.so
check "such a library fails its folder" exits 1 "$CHECKER" --list tree
check "by name" has stdout '^tree/libbare.so: triple[(]long[)]: violation'
head -c 2000 bare >cut.so
check "one that is cut is refused" refuses 'cut.so: truncated' cut.so

$CC -O2 -fno-asynchronous-unwind-tables -fvisibility=hidden -shared -fPIC -s \
  -nostdlib "$INPUTS/shapes.c" -o blind.so
check "code without boundaries is not clean" refuses 'blind.so: no function could be judged' blind.so
check "nor beside code that is" refuses 'blind.so: no function' blind.so tree/good.o
check "--strict fails it as unknown" exits 1 "$CHECKER" --strict --json blind.so
check "JSON counts it" jq -es 'last.unread == 1 and any(.cause == "no-boundaries")' stdout
exits 0 "$CHECKER" --write-allow=known blind.so
check "a list may excuse it" exits 0 "$CHECKER" --allow=known blind.so

# partly SIZE: a stripped library with one small function and nameless code.
partly() {
  assemble partly.o <<<"expect ok, named; .fill 100, 1, 0x90; ret; end; .fill $1, 1, 0xc3"
  $CC -shared -nostdlib -s partly.o -o partly.so
}
partly 1000
check "one function does not excuse the rest" refuses 'less than half could be judged' partly.so
partly 10
check "a little is only unknown" exits 0 "$CHECKER" partly.so

# The program's own code comes right after crtbegin's, and on i386 after a thunk.
echo 'int hot (int n) { int s = 0; while (n--) s = 31 * s + n; return s; }
  void *kept = hot;' >hot.c
for compiler in "$CC" "$CC -m32" "$(cross_gcc aarch64 || true)" "$(cross_gcc riscv64 || true)"; do
  [[ $compiler ]] || continue
  tiny=(-O2 -shared -fPIC -s -fvisibility=hidden)
  $compiler "${tiny[@]}" -fno-asynchronous-unwind-tables -fno-unwind-tables hot.c -o hot.so
  check "${compiler##*/}: start-up code does not excuse what follows it" \
    refuses 'hot.so: no function could be judged' hot.so
  $compiler "${tiny[@]}" -xc /dev/null -o void.so
  check "${compiler##*/}: but is itself known" exits 0 "$CHECKER" --strict void.so
  for strip in -g0 -s; do
    $compiler -O0 $strip -fasynchronous-unwind-tables -xc - -o least <<<'int main (void) { return main (); }'
    check "${compiler##*/} $strip: so is a program's" exits 0 "$CHECKER" --strict least
  done
done
assemble own-start.o <<<'.globl _start; _start: call 1f; 1: dec %eax; jnz 1b; ret'
$CC -nostdlib -static -s own-start.o -o own-start
check "nor does an entry point" refuses 'own-start: no function' own-start
assemble entry.o <<<'expect no-frame, entry; push %rcx; syscall; pop %rcx; ret; end'
$CC -nostdlib -static -Wl,-e,entry entry.o -o returns
check "one that returns, as in the i386 vDSO, is judged" prints no-frame verdict entry returns

assemble shift.o <<<'.cfi_startproc; lea -8(%rdi), %rdi; jmp 1f; .cfi_endproc
  .globl method; method: 1: .cfi_startproc; ret; .cfi_endproc'
$CC -shared -nostdlib -s shift.o -o shift.so
check "a C function is no C++ thunk" exits 1 "$CHECKER" shift.so

cat >shift.cc <<'END'
struct left { virtual ~left (); };
struct right { virtual int get (); int value; };
namespace { struct both : left, right { int get () override; }; }
[[gnu::noinline]] int both::get () { return value; }
right *make () { return new both; }
[[gnu::noipa]] static int at (int *p) { return *p; }
[[gnu::noipa]] static int before (int *p) { return at (p - 1); }
int use (int *p) { return before (p) + 1; }
left::~left () {}
int right::get () { return 0; }
int main () {}
END
# shapes FLAG...: the verdicts on `before' and on the thunk, once stripped.
shapes() {
  $CXX -O2 "$@" shift.cc -o named && strip named -o nameless &&
    json named | jq -r 'select(.function // "" | test("^_ZThn.*3get|before")).address' >wanted &&
    verdicts nameless | grep -wFf wanted | cut -d ' ' -f 2 | sort | xargs
}
for flags in -pie '-fno-pie -no-pie' '-fuse-ld=gold -shared -fPIC'; do
  # shellcheck disable=SC2086 # A list of flags.
  check "$flags: a C++ function of that shape is told from a thunk" \
    prints 'maybe-thunk thunk' shapes $flags
done

# A function with bounds may still be unknown.
assemble opaque.o <<<'expect undecodable, opaque; .fill 99, 1, 6; end'
$CC -shared -nostdlib opaque.o -o opaque.so
assemble large.o <<<'expect ok, large; .fill 300, 1, 0x90; ret; end'
check "a library that is mostly such is not clean" refuses 'opaque.so: no function' opaque.so large.o
check "nor is a run" refuses 'less than half of the code could be judged' opaque.o tree/good.o
check "the summary leads with the share" prints 'Not judged: 99.0% of the code, 99 of 100 bytes.' head -n 1 stdout
tar -cf opaque.tar opaque.o
check "nor a package, beside others" refuses 'less than half of the code of a package' opaque.tar large.o
check "one object among many only counts" prints '301 99' \
  total '"\(.judged_bytes) \(.unjudged_bytes)"' opaque.o large.o
exits 0 "$CHECKER" --write-allow=opaque.allow opaque.o
check "a list may excuse that too" exits 0 "$CHECKER" --allow=opaque.allow opaque.o
