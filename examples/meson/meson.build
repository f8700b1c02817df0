# fpenforce with Meson, through pkg-config.
# SPDX-License-Identifier: GPL-3.0-or-later
#
#   meson setup build && meson compile -C build
#   fpenforce-check build/collatz build/libsteps.so

project('collatz', 'c', meson_version: '>= 0.63',
        default_options: ['buildtype=release', 'b_lto=true'])

add_project_dependencies(dependency('fpenforce'), language: 'c')

steps = shared_library('steps', 'collatz.c')
executable('collatz', 'main.c', link_with: steps)
