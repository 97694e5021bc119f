#!/usr/bin/env python3
"""A strategy for `lawns bot`: it reads a line of JSON for each turn, and prints a move.

Keep it playing:  lawns bot -- python3 strategy.py
Or let cron play what is waiting, every five minutes:

*/5 * * * * lawns bot --once -- python3 $HOME/strategy.py >> $HOME/lawns-bot.log 2>&1
"""
import json
import random
import sys

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def lawns_move(seat, view):
    if view["phase"] == "placing":
        return {"type": "place", "random": True}

    grid = view["yards"][1 - seat]["grid"]
    marks = {(x, y): mark for y, row in enumerate(grid) for x, mark in enumerate(row)}

    def has_bite(cell, steps):
        return any(marks.get((cell[0] + dx, cell[1] + dy)) == "x" for dx, dy in steps)

    # Lawns are straight and never touch, so nothing grows at the corner of a bite.
    unknown = [cell for cell, mark in marks.items() if mark == "." and not has_bite(cell, CORNERS)]
    beside_a_bite = [cell for cell in unknown if has_bite(cell, SIDES)]
    x, y = random.choice(beside_a_bite or unknown)
    return {"type": "fire", "cell": f"{'ABCDEFGHIJ'[x]}{y + 1}"}


for line in sys.stdin:
    turn = json.loads(line)
    if turn["kind"] == "lawns":
        move = lawns_move(turn["seat"], turn["view"])
    else:
        # Other kinds list their legal moves. None (null) leaves a game alone.
        move = random.choice(turn["moves"] or [None])
    print(json.dumps(move), flush=True)
