#!/usr/bin/env python3
"""A whole game against the computer, with nothing but Python's standard library.

    LAWNS_URL=http://127.0.0.1:3000 python3 examples/game.py

Set LAWNS_TOKEN to play as yourself. Without it, a new player signs up.
"""
import http.client
import json
import os
import random
import sys
import time
import urllib.error
import urllib.request
import uuid

URL = (os.environ.get("LAWNS_URL") or "http://127.0.0.1:3000").rstrip("/")
token = os.environ.get("LAWNS_TOKEN")


def api(method, path, body=None):
    # The key stays the same across retries, so the server acts only once.
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"{URL}/api/v1{path}", data, headers, method=method)
    for attempt in range(6):
        pause = 0.25 * 2**attempt
        try:
            with urllib.request.urlopen(request, timeout=15) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            failure = f"HTTP {error.code}"
            if error.headers.get_content_type() == "application/problem+json":
                failure += ": " + json.load(error)["detail"]
            if error.code < 500 and error.code != 429:
                break
            pause = max(pause, int(error.headers.get("Retry-After", 0)))
        except (OSError, http.client.HTTPException) as error:
            failure = f"{URL} did not answer: {error}"
        time.sleep(pause)
    sys.exit(failure)


def choose_cell(grid):
    """An unknown cell, beside a bitten one if there is any."""
    marks = {(x, y): mark for y, row in enumerate(grid) for x, mark in enumerate(row)}
    unknown = [cell for cell, mark in marks.items() if mark == "."]
    beside_a_bite = [
        (x, y)
        for x, y in unknown
        if "x" in map(marks.get, [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
    ]
    x, y = random.choice(beside_a_bite or unknown)
    return f"{'ABCDEFGHIJ'[x]}{y + 1}"


token = token or api("POST", "/players", {"name": "Python goose"})["token"]
game = api("POST", "/games", {"opponents": [{"type": "bot", "level": "easy"}]})
path = f"/games/{game['id']}"
game = api("PUT", f"{path}/lawns", {"random": True})

while game["status"] in ("waiting", "active"):
    if game["you"] in game["waitingFor"]:
        cell = choose_cell(game["view"]["yards"][1 - game["you"]]["grid"])
        shot = api("POST", f"{path}/shots", {"cell": cell})
        print(cell, shot["result"])
        game = shot["game"]
    else:
        # A computer answers within our request, unless that ran out of time. A person would keep
        # us here.
        time.sleep(5)
        game = api("POST", f"{path}/continue")["game"]

print("You", "won" if game["you"] in game["winners"] else "lost", URL + path)
