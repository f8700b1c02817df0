# shellcheck shell=bash
# A file is read only on evidence that it is the one that ran, and the files of
# containers are found.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/named.sh"

build_named host
build_named inside
other='program: changed since it was profiled, or the process had another file'

# An older perf records inodes unasked.
by_inode=(--no-buildid-mmap)
stock trial.data "${by_inode[@]}" true || by_inode=()

cp host program
stock - "${by_inode[@]}" ./program >piped.data
check "without build IDs, the inode is evidence" is_used host piped.data
name=$(uname -n)
sed "s/\(@\x00\x00\x00\)$name/\1${name//?/x}/" piped.data >foreign.data
mv program moved && cp host program
check "another machine's file of that path is none" \
  is_left_out 'program: has no build ID in the recording' foreign.data
mv moved program

stock - "${by_inode[@]}" ./program >piped.data
sleep 0.2
cp -p inside program
check "nor is a file overwritten in place, with an old date" is_left_out "$other" piped.data
cp host program
stock meanwhile.data "${by_inode[@]}" sh -c './program; cat inside >program; sleep 0.1'
check "nor one overwritten while perf ran" is_left_out "$other" meanwhile.data
check "--symfs needs a folder" exits 2 "$MEND" --symfs=host -i piped.data -o no.data
check "and says so" has stderr 'host: .*(folder|directory)'

unshare --mount true || skip "mount namespaces are not allowed here"
cp host program
mkdir -p "copy$PWD" "wrong$PWD"
cp inside "copy$PWD/program"
cp host "wrong$PWD/program"
contained=(unshare --mount sh -c 'mount --bind inside program && exec ./program "$@"' -)

stock inodes.data "${by_inode[@]}" "${contained[@]}"
check "a container's program is not judged by the host's" is_left_out "$other" inodes.data
mkdir -p "linked$PWD"
ln inside "linked$PWD/program"
check "--symfs finds it by its inode" is_used inside inodes.data --symfs=linked

stock ids.data --buildid-mmap "${contained[@]}"
check "nor is it with build IDs" is_left_out "$other" ids.data
check "--symfs finds a copy" is_used inside ids.data --symfs=copy
check "but takes no other build" is_left_out "$other" ids.data --symfs=wrong
check "a copy that is named is used if its ID fits" prints inside judged ids.data host inside

# is_recorded ARGUMENT...: with an empty cache.
is_recorded() {
  rm -rf .debug
  exits 0 "$MEND" record "${CACHING[@]}" "$@" && lacks stderr 'left alone$' &&
    has_caller inside perf.data && prints inside judged perf.data
}
check "record finds it after the container has ended" is_recorded -- "${contained[@]}"
check "and leaves the host's file as it was" cmp host program
check "record takes --symfs" is_recorded --symfs=copy -- "${contained[@]}"

mkdir -p "jail$PWD"
$GCC -O2 "${DISTRO[@]}" -static -Wl,--build-id -D{LEAF_NAME=inside_leaf,CALLER_NAME=inside_caller} \
  "$HERE/inputs/named.c" -o "jail$PWD/program"
stock jailed.data "${by_inode[@]}" chroot jail "$PWD/program"
check "a chroot's program is not judged by the host's" is_left_out "$other" jailed.data
check "record finds it" is_recorded -- chroot jail "$PWD/program"

mkfifo go ready
"${contained[@]}" wait <>go >ready &
read -r _ <ready
check "record -p finds that of a running container" \
  is_recorded -p $! -- sh -c 'echo >go; sleep 0.2'
echo >go
wait $!
