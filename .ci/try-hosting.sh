#!/usr/bin/env bash
# Hosts the debug build as docs/hosting.md says, on loopback: behind Caddy, with the Caddyfiles of
# that page, and on PostgreSQL through PgBouncer as it comes. The bot of the last release plays.
#
#   .ci/run compile hosting
set -euo pipefail

if [[ ! ${VAANDEL_TEST_POSTGRES:-} =~ ^postgres://vaandel@127\.0\.0\.1:([0-9]+)/ ]]; then
    echo "VAANDEL_TEST_POSTGRES must hold what .ci/postgres.sh prints" >&2
    exit 2
fi
postgres_port=${BASH_REMATCH[1]}
checkout=$(cd "$(dirname "$0")/.." && pwd)
built=${CARGO_TARGET_DIR:-$checkout/target}/debug
PATH=$PATH:/usr/sbin
trial=$(mktemp -d)
cd "$trial"
# Caddy keeps an idle connection to the server for this many seconds.
caddy_idle=120

clean_up() {
    local status=$?
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    ((status == 0)) || tail -n 20 ./*.log
    rm -rf "$trial"
}
trap clean_up EXIT

fail() {
    echo "$1" >&2
    exit 1
}

free_port() {
    node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => {
        console.log(String(s.address().port)); s.close(); })'
}

fetch() { curl --silent --noproxy '*' --max-time 30 "$@"; }
status() { fetch --output /dev/null --write-out '%{http_code}' "$@" || true; }

await_status() {
    local deadline=$((SECONDS + 90))
    until [[ $(status "$2") == "$1" ]]; do
        ((SECONDS < deadline)) || fail "$2 never gave $1"
        sleep 0.2
    done
}

serve() {
    "$built/vaandel" serve --listen "127.0.0.1:$1" --public-url "$site" --trust-proxy \
        --max-plies 60 --database "postgres://vaandel@127.0.0.1:$pooler_port/postgres" \
        >"vaandel-$1.log" 2>&1 &
    servers+=($!)
    await_status 200 "http://127.0.0.1:$1/api/health"
}

# The Nth Caddyfile of the page, with our ports. With no certificate to get and no admin port,
# Caddy talks to nobody but us.
start_caddy() {
    awk -v n="$1" '/^```/ { on = $0 == "```caddyfile" && ++seen == n; next } on' \
        "$checkout/docs/hosting.md" |
        sed -e 's|^{$|{\n\tadmin off\n\tauto_https off\n\tdefault_bind 127.0.0.1|' \
            -e "s|^play.example|$site|; s|:1815\b|:$first|; s|:1816\b|:$second|" >Caddyfile
    grep -q 'admin off' Caddyfile || fail "Caddyfile $1 has no global options"
    env -i HOME="$trial" "$(command -v caddy)" run --config Caddyfile >"caddy-$1.log" 2>&1 &
    caddy=$!
    await_status 200 "$site/api/health"
    [[ $(status "$site/metrics") == 404 ]] || fail 'the metrics are public'
    timeout 300 "$built/examples/released_bot" "$site"
}

stop() { kill "$@" && { wait "$@" || true; }; }

# A socket as a browser opens it, and a request as a bot sends it.
send_token() {
    status "$site/api/games/$game/live" --max-time "$1" -H 'Connection: Upgrade' \
        -H 'Upgrade: websocket' -H 'Sec-WebSocket-Version: 13' \
        -H 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==' \
        -H "Sec-WebSocket-Protocol: vaandel, token.$token"
    status "$site/api/games/$game" -H "Authorization: Bearer $token"
}

check_log_of_a_restart() {
    [[ $(send_token 5) == 101200 ]] || fail 'no socket passes through Caddy'
    stop "$@"
    [[ $(send_token 30) == 50?50? ]] || fail 'Caddy did not miss the server'
    stop "$caddy"
    grep -q "/api/games/$game/live" "$(printf '%s\n' caddy-*.log | tail -n 1)" ||
        fail 'Caddy did not log the failure'
    ! grep -F -- "$token" ./*.log || fail 'a log holds a token'
}

answers_on_the_idle_connection() {
    local line
    printf 'HEAD /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n' >&3
    while read -r -t 30 line <&3; do [[ $line != $'\r' ]] || return 0; done
    fail 'the server closes an idle connection before Caddy does'
}

pooler_port=$(free_port)
echo '"vaandel" ""' >users.txt
printf '%s\n' '[databases]' "* = host=127.0.0.1 port=$postgres_port" '[pgbouncer]' \
    'listen_addr = 127.0.0.1' "listen_port = $pooler_port" 'unix_socket_dir =' \
    'auth_type = trust' 'auth_file = users.txt' 'default_pool_size = 40' >pgbouncer.ini
# PgBouncer refuses to run as root.
as_nobody=()
((EUID != 0)) || { chmod -R a+rX . && as_nobody=(--user nobody); }
pgbouncer "${as_nobody[@]}" pgbouncer.ini >pgbouncer.log 2>&1 &

site=http://127.0.0.1:$(free_port) first=$(free_port) second=$(free_port) servers=()
serve "$first"
serve "$second"
exec 3<>"/dev/tcp/127.0.0.1/$second"
answers_on_the_idle_connection
idle_until=$((SECONDS + caddy_idle + 2))

fetch --fail "http://127.0.0.1:$first/api/openapi.json" >openapi.json
"$checkout/web/node_modules/.bin/validate-api" openapi.json

start_caddy 1
seat=$(fetch --fail "$site/api/games" --data '{"opponent": "local"}')
game=$(node -p 'JSON.parse(process.argv[1]).id' "$seat")
token=$(node -p 'JSON.parse(process.argv[1]).token' "$seat")
check_log_of_a_restart "${servers[0]}"

serve "$first"
start_caddy 2
fetch "http://127.0.0.1:$second/metrics" | grep '^vaandel_notices_total [1-9]' ||
    fail 'no notice passes through PgBouncer'
sleep $((idle_until > SECONDS ? idle_until - SECONDS : 0))
answers_on_the_idle_connection
check_log_of_a_restart "${servers[@]:1}"
echo 'hosted behind Caddy and through PgBouncer, with no token in a log'
