#!/usr/bin/env bash
# Checks that vaandel-table, with all that it builds on, compiles for the browser.
#
# It uses your Rust if that has the target or rustup can add it, and otherwise conda-forge's.
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
has_target() { [[ -d $(rustc --print target-libdir --target $target) ]]; }

if ! has_target && ! rustup target add $target; then
    version=1.94.0
    toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/vaandel/rust-$version-wasm
    [[ -x $toolchain/bin/cargo ]] ||
        micromamba create -q -y -p "$toolchain" -c conda-forge \
            "rust=$version" "rust-std-$target=$version"
    export PATH=$toolchain/bin:$PATH
fi

# In a folder of its own, since another compiler would spoil the usual one.
cargo check -p vaandel-table --target $target --target-dir target/wasm --locked
