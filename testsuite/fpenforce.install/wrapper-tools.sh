# shellcheck shell=bash
# Build systems find the tools that go with a wrapper: LTO and a static library
# need the right ar and ranlib, and a cross build its own strip.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

need cmake
need_native
install_privately
use_wrappers
copy_example program
cd program || exit
echo 'int twice (int n) { return 2 * n; }' >twice.cc
echo 'subroutine twice (n); n = 2 * n; end' >twice.f90

cat >CMakeLists.txt <<'EOF'
cmake_minimum_required(VERSION 3.13)
project(collatz ${LANGUAGES})
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
file(GLOB sources collatz.c twice.*)
add_library(steps STATIC ${sources})
if(CMAKE_C_COMPILER_LOADED)
  add_executable(collatz main.c)
  target_link_libraries(collatz steps)
  install(TARGETS collatz DESTINATION ${CMAKE_BINARY_DIR}/installed)
endif()
EOF

# with_cmake LANGUAGE COMPILER OPTION...: CMake takes the prefix of its tools
# from the first language.
with_cmake() {
  rm -rf build &&
    quietly cmake -B build -DLANGUAGES="$1" -DCMAKE_"$1"_COMPILER="$2" -DCMAKE_"$1"_FLAGS=-O2 \
      -DCMAKE_"$1"_COMPILER_WORKS=1 "${@:3}" &&
    quietly cmake --build build --verbose && has stdout ' -flto'
}

check "CMake builds C" with_cmake C fpenforce-gcc
check "which is enforced" enforced build/collatz
check "C++" with_cmake CXX fpenforce-g++
if command -v gfortran >/dev/null; then
  check "Fortran" with_cmake Fortran fpenforce-gfortran
else
  unsupported "gfortran is not installed"
fi

if command -v meson >/dev/null; then
  echo "project('collatz', 'c', default_options: ['buildtype=release', 'b_lto=true'])
executable('collatz', 'main.c', link_with: static_library('steps', 'collatz.c'))" >meson.build
  CC=fpenforce-gcc quietly meson setup by-meson
  check "Meson builds it" quietly ninja -C by-meson
  check "and it is enforced" enforced by-meson/collatz
else
  unsupported "meson is not installed"
fi

# This build has no plugin for the compilers below, which go on without one.
optional=-specs=${SPECS%/*}/optional.specs
for compiler in "$(other_compiler)" aarch64-linux-gnu-gcc-12; do
  if ! command -v "$compiler" >/dev/null; then
    unsupported "${compiler:-a second GCC} is not installed"
    continue
  fi
  quietly make_in "$PREFIX" install TARGET_GCC="$compiler"
  check "CMake builds with fpenforce-$compiler" \
    with_cmake C "fpenforce-$compiler" -DCMAKE_C_FLAGS="$optional"
  check "by that compiler's own ar" has stdout "fpenforce-${compiler/gcc/gcc-ar}\"? "
  check "and strips what it built" quietly cmake --install build --strip
  check "of every symbol" prints_nothing nm --quiet build/installed/collatz
done

quietly make_in "$PREFIX" uninstall
check "uninstall takes every link" no_files_in "$PREFIX"
