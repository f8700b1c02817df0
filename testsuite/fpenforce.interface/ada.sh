# shellcheck shell=bash
# The driver does not tell Ada's compiler its plugin folder, which the loader
# needs.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port
need_checker

cat >triple.adb <<'EOF'
function Triple (X : Long_Integer) return Long_Integer is
begin
   return 3 * X;
end Triple;
EOF
compile() { "$GCC" -O2 -gnatp -fomit-frame-pointer -c triple.adb "$@"; }
compile -g0 2>/dev/null || skip "this compiler has no Ada"
check "plain GCC leaves it without a frame" dirty triple.o

cp "$BUILDDIR/plugin/loader/fpenforce.so" .
check "optional breaks no build" exits 0 compile -fplugin=./fpenforce.so "$ARG-optional"
folder=gcc/$(realpath "$GCC_PLUGIN_DIR" | rev | cut -d/ -f1-3 | rev)
mkdir -p "$folder"
cp "$PLUGIN" "$folder"
check "the loader finds the plugin" exits 0 compile -fplugin=./fpenforce.so
check "and Ada is enforced" clean triple.o
