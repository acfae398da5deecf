#!/usr/bin/env bash
# Prints the licences of all that is built into the program, which must go with every copy of it.
# Run it after a build, which unpacks the libraries' sources. Options go to cargo tree.
# With CRATE, it prints only those of that crate's libraries.
set -euo pipefail
cd "$(dirname "$0")/.."

[[ -n ${CRATE:-} ]] || cat crates/vaandel-server/page/notices.txt
cargo tree --locked --package "${CRATE:-vaandel}" --edges normal,no-proc-macro --prefix none \
    --format '{p}|{l}|{r}' "$@" | grep -v '^vaandel' | sed 's/ (\*)$//' | sort -u |
    while IFS='|' read -r package licence repository; do
        printf '\n\n======== %s (%s) %s\n' "$package" "$licence" "$repository"
        sources=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"${package/ v/-}")
        find "${sources[0]}" -maxdepth 1 -type f \
            \( -iname '*licen[cs]e*' -o -iname 'copy*' -o -iname 'notice*' \) -exec cat {} +
    done
