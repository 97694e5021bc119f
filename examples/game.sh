#!/bin/sh
# A whole game against the computer, with curl and jq.
#   LAWNS_URL=http://127.0.0.1:3000 sh examples/game.sh
# Set LAWNS_TOKEN to play as yourself. Without it, a new player signs up.
set -eu
url=${LAWNS_URL:-http://127.0.0.1:3000}
url=${url%/}
token=${LAWNS_TOKEN:-}
answer=$(mktemp)
trap 'rm -f "$answer"' EXIT

# api METHOD PATH [BODY] leaves the answer in a file, which curl empties before each retry.
# The key stays the same across those retries, so the server acts only once.
api() {
  key=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
  status=$(curl --silent --show-error --max-time 15 --retry 5 --request "$1" "$url/api/v1$2" \
    --header "Authorization: Bearer $token" --header "Idempotency-Key: $key" \
    --header 'Content-Type: application/json' ${3:+--data "$3"} \
    --output "$answer" --write-out '%{http_code}')
  [ "$status" -lt 300 ] && return
  echo "HTTP $status: $(jq -r .detail "$answer" 2>/dev/null)" >&2
  exit 1
}
field() { jq -r "$1" "$answer"; }

if [ -z "$token" ]; then
  api POST /players '{"name": "Shell goose"}'
  token=$(field .token)
fi

api POST /games '{"opponents": [{"type": "bot", "level": "easy"}]}'
id=$(field .id)
api PUT "/games/$id/lawns" '{"random": true}'

# The computer answers within our own request, so it is our turn until the game ends.
# This picks the first unknown cell of its yard, and gives nothing once the game is over.
next='(.game // .) | select(.status == "active") | .view.yards[1].grid | add | index(".")
  | "ABCDEFGHIJ"[. % 10 : . % 10 + 1] + (. / 10 + 1 | floor | tostring)'
cell=$(field "$next")
while [ -n "$cell" ]; do
  api POST "/games/$id/shots" "{\"cell\": \"$cell\"}"
  # One jq for both, since starting it takes longer than the shot.
  set -- $(field ".result, ($next)")
  echo "$cell $1"
  cell=${2:-}
done
echo "You $(field 'if .game.winners == [0] then "won" else "lost" end') $url/games/$id"
