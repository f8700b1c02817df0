# fpenforce with CMake, through pkg-config.
# SPDX-License-Identifier: GPL-3.0-or-later
#
#   cmake -B build -DCMAKE_BUILD_TYPE=Release && cmake --build build
#   fpenforce-check build/collatz build/libsteps.so

cmake_minimum_required(VERSION 3.13)
project(collatz C)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)

find_package(PkgConfig REQUIRED)
pkg_check_modules(FPENFORCE REQUIRED fpenforce)
add_compile_options(${FPENFORCE_CFLAGS})
add_link_options(${FPENFORCE_LDFLAGS})

add_library(steps SHARED collatz.c)
add_executable(collatz main.c)
target_link_libraries(collatz steps)
