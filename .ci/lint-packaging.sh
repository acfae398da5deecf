#!/usr/bin/env bash
# Checks the release workflow, the container's files and the systemd unit, without running them.
#
#   .ci/run system-packages tools packaging
set -euo pipefail
cd "$(dirname "$0")/.."

actionlint .github/workflows/*.yml

export VAANDEL_HOST=play.example POSTGRES_PASSWORD=secret
docker-compose --file packaging/compose.yaml config --quiet
caddy adapt --config packaging/Caddyfile >/dev/null

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
sed 's|/usr/local/bin/vaandel|/bin/true|' packaging/vaandel.service >"$scratch/vaandel.service"
# It only warns of a setting that it does not know.
complaints=$(systemd-analyze verify "$scratch/vaandel.service" 2>&1) || true
[[ $complaints != *vaandel.service* ]] || { echo "$complaints" && false; }
systemd-analyze security --offline=true --threshold=20 "$scratch/vaandel.service" | tail -n 1
