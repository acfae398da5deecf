#!/usr/bin/env bash
# Builds the program for this system, and packs it into target/archives/ with a checksum. Prints
# the archive's path. The release workflow runs this on each system, in Git's Bash on Windows.
#
#   .ci/archive.sh            # a release build
#   .ci/archive.sh PROGRAM    # packs a program that is built already
set -euo pipefail
cd "$(dirname "$0")/.."

system=$(rustc --print host-tuple)
built=${CARGO_TARGET_DIR:-target}
program=${1:-$built/release/vaandel}
if [[ $system == *-windows-* ]]; then
    program=${1:-$program.exe}
    # Or players would have to install Microsoft's C library first.
    export RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static"
fi
(($#)) || cargo build --release --locked

version=$("$program" --version)
name=vaandel-${version##* }-$system
folder=$built/archives/$name
rm -rf "$folder"
mkdir -p "$folder"
cp "$program" packaging/README.txt LICENSE-MIT LICENSE-APACHE CREDITS.md "$folder"
.ci/notices.sh >"$folder/NOTICES.txt"
[[ $system != *-linux-* ]] || cp packaging/vaandel.service "$folder"

cd "$folder/.."
if [[ $system == *-windows-* ]]; then
    archive=$name.zip
    rm -f "$archive"
    7z a "$archive" "$name" >&2
else
    archive=$name.tar.gz
    tar -czf "$archive" "$name"
fi
rm -r "$name"
# In the form that sha256sum --check reads, which macOS lacks.
openssl dgst -sha256 -r "$archive" >"$archive.sha256"
echo "$PWD/$archive"
