#!/usr/bin/env bash
# Does with an archive what a player does: checks it, unpacks it in an empty folder, starts the
# program, and plays a whole game against the computer.
#
#   .ci/try-archive.sh "$(.ci/archive.sh)"
set -euo pipefail

archive=${1:?usage: $0 ARCHIVE}
trial=$(mktemp -d)
server=
clean_up() {
    [[ -z $server ]] || { kill "$server" && wait "$server"; } || true
    cd / && rm -rf "$trial"
}
trap clean_up EXIT

cp "$archive" "$archive.sha256" "$trial"
cd "$trial"
archive=$(basename "$archive")
openssl dgst -sha256 -r "$archive" | cmp - "$archive.sha256"
if [[ $archive == *.zip ]]; then 7z x "$archive"; else tar -xzf "$archive"; fi
cd vaandel-*/
grep -q '^======== tokio ' NOTICES.txt

touch log
./vaandel --no-browser --database sqlite://games.db >log 2>&1 &
server=$!
until address=$(grep -o -m 1 'http://127\.0\.0\.1:[0-9]*' log); do
    kill -0 "$server" || { cat log && false; }
    sleep 0.2
done
[[ $(./vaandel --no-browser --database sqlite://games.db) == "Vaandel is at $address" ]] ||
    { echo 'a second start did not find the first' && false; }

node --input-type=module - "$address" <<'SCRIPT'
async function call(method, path, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const reply = await fetch(process.argv[2] + path, { method, headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  return path.startsWith('/api') ? reply.json() : reply.text();
}
await call('GET', (await call('GET', '/')).match(/\/assets\/[^"]+\.js/)[0]);
const terms = { opponent: 'computer', level: 3, variant: 'barrage', rules: 'basic quiet-limit=100' };
const { id, token } = await call('POST', '/api/games', terms);
const setup = await call('GET', '/api/setups/suggestion?variant=barrage');
let view = await call('PUT', `/api/games/${id}/setup`, setup, token);
while (view.phase !== 'over') {
  const { ply, legal, version } = view;
  view = await (legal.length > 0
    ? call('POST', `/api/games/${id}/moves`, { ply, move: legal[ply % legal.length] }, token)
    : call('GET', `/api/games/${id}?wait=${version}`, undefined, token));
}
console.log(`played from the archive: ${view.result}, by ${view.ending} after ${view.ply} plies`);
SCRIPT
