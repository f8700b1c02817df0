# shellcheck shell=bash
# Outside code to test on: fetched from Debian's packages into $SOURCES, once.
# SPDX-License-Identifier: GPL-3.0-or-later

# apt-get with a private list of source packages, so root is not needed and
# the machine's own lists stay as they are.  They are those of $suite, if set.
private_apt() {
  local state=$SOURCES/apt${suite:+-$suite}
  local options=(-qq -o "Dir::Etc::SourceList=$state/sources.list"
    -o Dir::Etc::SourceParts=/dev/null -o "Dir::State::Lists=$state/lists"
    -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)")
  if [[ ! -f $state/updated ]]; then
    mkdir -p "$state/lists/partial"
    apt-get indextargets --format "deb-src \$(REPO_URI) ${suite:-\$(RELEASE)} main" \
      'Origin: Debian' ${suite:+'Label: Debian'} | sort -u >"$state/sources.list"
    apt-get "${options[@]}" update && touch "$state/updated"
  fi
  apt-get "${options[@]}" "$@"
}

# Debian's patches expect a header that its packaging rules generate.
unpack_lua() {
  private_apt source lua5.4 && mv lua5.4-*/src tree &&
    echo '#define DEB_HOST_MULTIARCH "none"' >tree/lua5.4-deb-multiarch.h
}

unpack_sqlite() {
  private_apt source sqlite3 && mkdir tree &&
    (cd sqlite3-*/ && ./configure && make sqlite3.c &&
      cp sqlite3.c sqlite3.h test/speedtest1.c ../tree)
}

unpack_musl() { private_apt source musl && mv musl-*/ tree; }

# Debian's patches make redis use the system's jemalloc, Lua and liblzf.
# Without them it builds from its own folder.
unpack_redis() {
  private_apt source --download-only redis &&
    dpkg-source --skip-patches -x redis_*.dsc tree
}

unpack_binary_package() { apt-get download "$1" && dpkg-deb -x ./*.deb .; }

unpack_gcc_tests() {
  unpack_binary_package gcc-12-source &&
    tar -xf usr/src/gcc-12/gcc-12*.tar.xz --wildcards \
      '*/testsuite/gcc.c-torture/execute' '*/testsuite/gcc.target/i386' \
      '*/testsuite/g++.dg/eh' '*/testsuite/gcc.dg/*.h' &&
    mv gcc-12*/gcc/testsuite tree
}

unpack_glibc() {
  unpack_binary_package glibc-source &&
    tar -xf usr/src/glibc/glibc-*.tar.xz && mv glibc-*/ tree
}

# fetch NAME: make sure that $SOURCES/NAME holds lua, sqlite, redis, gcc_tests,
# glibc or musl.
fetch() {
  mkdir -p "$SOURCES" && { flock 9 && fetch_alone "$1"; } 9>"$SOURCES/$1.lock"
}

fetch_alone() {
  local work=$SOURCES/$1.$$
  [[ -d $SOURCES/$1 ]] && return
  mkdir -p "$work"
  if ! (cd "$work" && "unpack_$1") >"$work.log" 2>&1; then
    echo "cannot get $1 from Debian's packages; see $work.log" >&2
    return 1
  fi
  mv -T "$work/tree" "$SOURCES/$1"
  rm -rf "$work" "$work.log"
}

# build_as OUTPUT COMMAND...: a program, or one object if OUTPUT ends in .o.
build_as() {
  if [[ $1 == *.o ]]; then "${@:2}" -nostdlib -r -o "$1"; else "${@:2}" -o "$1" -lm; fi
}

# build_lua OUTPUT COMPILER FLAG...
build_lua() {
  local output=$1 source files=()
  shift
  fetch lua || return
  for source in "$SOURCES"/lua/*.c; do
    [[ $source == */luac.c ]] || files+=("$source")
  done
  # Fixed seeds make two runs execute the same instructions.
  build_as "$output" "$@" -DLUA_COMPAT_5_3 -DLUA_USE_POSIX \
    '-Dluai_makeseed(L)=1' '-Dl_randomizePivot()=1' "${files[@]}"
}

# build_sqlite OUTPUT COMPILER FLAG...: SQLite with its speedtest1.
build_sqlite() {
  local output=$1
  shift
  fetch sqlite || return
  build_as "$output" "$@" -DSQLITE_THREADSAFE=0 -DSQLITE_OMIT_LOAD_EXTENSION \
    "$SOURCES"/sqlite/{sqlite3,speedtest1}.c
}
