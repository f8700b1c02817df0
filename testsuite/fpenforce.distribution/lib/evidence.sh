# shellcheck shell=bash
# What shows, where debug information does not, that the plugin never compiled a
# function.  This runs in the package's source folder, after its build.
# SPDX-License-Identifier: GPL-3.0-or-later

# A compiler signs its objects, and names their source.
assembled_objects() {
  local object
  find . -type f \( -name '*.o' -o -name '*.lo' -o -name '*.os' \) -print0 |
    while IFS= read -rd '' object; do
      grep -qaE 'GCC: \(|clang version' "$object" ||
        grep -qE ' FILE .*\.(c|cc|cpp|cxx|[fF][0-9]*)$' <<<"$(readelf -sW "$object" 2>&1)" ||
        printf '%s\0' "$object"
    done
}

symbols_in_asm() {
  { grep -rhoaP --include='*.'{c,cc,cpp,cxx,h,hh,hpp} '\.(globa?l|type)(\s|\\t)+\K[\w$.]+' . || (($? == 1)); } |
    sort -u
}

# gather_evidence FOLDER LIBRARY-FOLDER...: the build cannot have written what
# is in the library folders.
gather_evidence() {
  find "${@:2}" -type f -name '*.[ao]' -print0 | tar -cPf "$1/prebuilt.tar" --null -T - &&
    assembled_objects | tar -cf "$1/assembled.tar" --null -T - &&
    symbols_in_asm >"$1/in-asm"
}
