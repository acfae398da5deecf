#!/usr/bin/env bash
# Installs Vaandel into a temporary folder, deletes the source that it was built from, and plays a
# whole game against it.
#
#   .ci/try-install.sh git       # cargo install --git, of the commit that is checked out
#   .ci/try-install.sh crates    # the crates that cargo package makes of the working tree
#
# The build is a quick one that shares the checkout's compiled dependencies. Add --release to build
# as users do.
set -euo pipefail

if [[ ! $* =~ ^(git|crates)( --release)?$ ]]; then
    echo "usage: $0 git|crates [--release]" >&2
    exit 2
fi
route=$1
checkout=$(cd "$(dirname "$0")/.." && pwd)
target=${CARGO_TARGET_DIR:-$checkout/target}
trial=$(mktemp -d)
clone=vaandel-trial-$$
server=

remove_sources() {
    rm -rf "$trial/source" "${CARGO_HOME:-$HOME/.cargo}"/git/{db,checkouts}/"$clone"-*
}

clean_up() {
    [[ -z $server ]] || { kill "$server" && wait "$server"; } || true
    remove_sources
    rm -rf "$trial"
}
trap clean_up EXIT

# Without debug assertions the page is built in, as in a release. Cargo assumes that a clone never
# changes, so a number of codegen units that is new each time keeps it from using an earlier build.
quick_profile() {
    local crate level
    for crate in "$checkout"/crates/*; do
        case ${crate##*/} in
        vaandel-browser | vaandel-env | vaandel-train) continue ;;
        vaandel-brain) level=1 ;;
        *) level=0 ;;
        esac
        echo "[profile.dev.package.${crate##*/}]"
        printf '%s\n' "opt-level = $level" 'debug-assertions = false' 'incremental = false' \
            "codegen-units = $(date +%s)"
    done
    printf '%s\n' '[profile.dev.package.rust-embed]' 'debug-assertions = false'
    printf '%s\n' '[profile.dev]' 'debug = false' '[build]' "build-dir = '$target'"
}

# A repository of one commit, since the checkout may be shallow or on no branch.
install_from_git() {
    local source=$trial/source/$clone
    mkdir "$source"
    git -C "$checkout" archive HEAD | tar -x -C "$source"
    git -C "$source" init --quiet --initial-branch main
    git -C "$source" add --all --force
    git -C "$source" -c user.name=trial -c user.email=trial@example.invalid \
        commit --quiet --no-gpg-sign --no-verify --message trial
    cargo install "${options[@]}" --git "file://$source" vaandel
}

install_from_crates() {
    local archive crate name patches=()
    (cd "$checkout" && cargo package --workspace --exclude vaandel-train --exclude vaandel-browser \
        --exclude vaandel-env --locked --allow-dirty --no-verify --target-dir "$trial/source")
    for archive in "$trial"/source/package/*.crate; do
        tar -xmzf "$archive" -C "$trial/source"
    done
    for crate in "$trial"/source/vaandel-*; do
        grep -q 'Permission is hereby granted' "$crate/LICENSE-MIT"
        grep -q 'Apache License' "$crate/LICENSE-APACHE"
        name=$(basename "$crate" | sed 's/-[0-9].*//')
        if [[ $name == vaandel ]]; then
            cd "$crate"
        else
            patches+=(--config "patch.crates-io.$name.path='$crate'")
        fi
    done
    # Points the lock file at the unpacked crates, and keeps every other version.
    cargo update --workspace "${patches[@]}"
    cargo install "${options[@]}" "${patches[@]}" --path .
    cd "$trial"
}

start_server() {
    touch "$trial/log"
    # With an empty environment, no Node or any other program can be found.
    env -i HOME="$trial" PATH="$trial/bin" "$trial/bin/vaandel" serve --listen 127.0.0.1:0 \
        >"$trial/log" 2>&1 &
    server=$!
    until address=$(grep -o -m 1 'http://127\.0\.0\.1:[0-9]*' "$trial/log"); do
        kill -0 "$server" || { cat "$trial/log" && false; }
        sleep 0.2
    done
}

check_page() {
    local file
    for file in / /notices.txt; do
        curl --silent --show-error --fail --noproxy '*' "$address$file" >>"$trial/page"
    done
    grep -o '/assets/[^"]*' "$trial/page" | while read -r file; do
        curl --silent --show-error --fail --noproxy '*' --output /dev/null "$address$file"
    done
}

mkdir "$trial/source"
options=(--locked --root "$trial" --target-dir "$trial/source/target")
if (($# == 1)); then
    quick_profile >"$trial/quick.toml"
    options+=(--debug --config "$trial/quick.toml" --config "$checkout/.cargo/config.toml")
fi
(cd "$checkout" && cargo build --workspace --locked --example bot)
cd "$trial"
"install_from_$route"
remove_sources

start_server
check_page
timeout 300 "$target/debug/examples/bot" "$address"
echo "installed from $route: $(bin/vaandel --version) serves its page and plays a whole game"

# The release's own script, spared a second build.
archive=$("$checkout/.ci/archive.sh" "$trial/bin/vaandel")
"$checkout/.ci/try-archive.sh" "$archive"
