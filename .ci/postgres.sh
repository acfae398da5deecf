#!/usr/bin/env bash
# A scratch PostgreSQL on loopback, for the tests and the load benchmark.
#
#   export VAANDEL_TEST_POSTGRES=$(.ci/postgres.sh start)    # prints the URL; starts afresh
#   .ci/postgres.sh stop                                     # and deletes its files
#
# Each checkout has its own, on a free port or on VAANDEL_POSTGRES_PORT.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd -P | cksum | cut -d ' ' -f 1)
cluster=/tmp/vaandel-postgres-$(id -u)-$checkout
first_port=$((15432 + checkout % 10000))
ports=${VAANDEL_POSTGRES_PORT:-$(seq "$first_port" $((first_port + 20)))}

find_programs() {
    local initdb
    initdb=$(printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
    [[ -x $initdb ]] || initdb=$(command -v initdb) || return 1
    programs=$(dirname "$initdb")
}

install_postgres() {
    local sudo=()
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends postgresql
}

# PostgreSQL refuses to run as root.
as_owner() {
    if ((EUID == 0)); then (cd / && runuser -u nobody -- "$@"); else "$@"; fi
}

stop() {
    if [[ -f $cluster/postmaster.pid ]] && find_programs; then
        as_owner "$programs/pg_ctl" stop --silent -D "$cluster" -m immediate || true
    fi
    rm -rf "$cluster"
}

start() {
    find_programs || { install_postgres && find_programs; }
    stop
    mkdir -m 700 "$cluster"
    ((EUID != 0)) || chown nobody "$cluster"
    as_owner "$programs/initdb" -D "$cluster" --username vaandel --auth trust \
        --encoding UTF8 --locale C --no-sync >/dev/null
    local settings="-c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
    for port in $ports; do
        as_owner "$programs/pg_ctl" start --silent --wait -D "$cluster" -l "$cluster/log" \
            -o "$settings -c port=$port -c max_connections=300" 2>/dev/null && return
    done
    cat "$cluster/log"
    return 1
}

case ${1:-} in
start)
    start >&2
    echo "postgres://vaandel@127.0.0.1:$port/postgres"
    ;;
stop) stop ;;
*)
    echo "usage: $0 start|stop" >&2
    exit 2
    ;;
esac
