#!/usr/bin/env bash
# Builds the static site into web/dist. It needs Rust and Node.
#
#   .ci/build-static-site.sh           # VAANDEL_SERVER=URL adds a link to a server
#   .ci/build-static-site.sh clippy    # lints the crate that only WebAssembly compiles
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
export CARGO_TARGET_DIR=$PWD/target/wasm
for_the_browser() {
    # A panic names its file, and a published site should not name your home folder.
    local flags=(-Ctarget-feature=+simd128 "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo")
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        cargo "$1" -p vaandel-browser --target $target --profile browser --locked "${@:2}"
}

if [[ $* == clippy ]]; then
    for_the_browser clippy --no-deps -- -D warnings
    exit
fi

for_the_browser build
cargo run --manifest-path web/build/bindgen/Cargo.toml --locked -- \
    "target/wasm/$target/browser/vaandel_browser.wasm" target/wasm/engine
CRATE=vaandel-browser .ci/notices.sh --target $target >target/wasm/engine/notices.txt

cd web
[[ -d node_modules/workbox-precaching ]] || npm ci
npm run build:static
