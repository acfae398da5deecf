#!/usr/bin/env bash
# Type-checks the program for Windows and macOS. Nothing is linked or run.
#
# It uses your Rust if that has the targets, and otherwise conda-forge's at our minimum version.
set -euo pipefail
cd "$(dirname "$0")/.."

targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
has_targets() {
    local target
    for target in "${targets[@]}"; do
        [[ -d $(rustc --print target-libdir --target "$target") ]] || return
    done
}

built=target
if ! has_targets; then
    if ! command -v micromamba >/dev/null; then
        echo "first run: rustup target add ${targets[*]}" >&2
        exit 1
    fi
    version=1.94.0
    toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/vaandel/rust-$version-other-systems
    packages=(rust "${targets[@]/#/rust-std-}")
    [[ -x $toolchain/bin/cargo ]] ||
        micromamba create -q -y -p "$toolchain" -c conda-forge "${packages[@]/%/=$version}"
    export PATH=$toolchain/bin:$PATH
    # Another compiler would spoil the usual folder.
    built=target/other-systems
fi

# SQLite is taken to be on the system, so that no C compiler for that system is needed.
LIBSQLITE3_SYS_USE_PKG_CONFIG=1 cargo check --workspace --exclude vaandel-browser --locked \
    --target-dir "$built" "${targets[@]/#/--target=}" --message-format short 2>&1 |
    awk '{ print } /^(warning|error)/ { bad = 1 } END { exit bad }'
