#!/usr/bin/env python3
"""A strategy for `lawns bot`: it reads a line of JSON for each turn, and prints a move.

Keep it playing:  lawns bot -- python3 strategy.py
Add --any-rules before the -- to play house rules too, and --lobby to take on all comers.
Or let cron play what is waiting, every five minutes:

*/5 * * * * lawns bot --once -- python3 $HOME/strategy.py >> $HOME/lawns-bot.log 2>&1
"""
import json
import random
import sys
from string import ascii_uppercase

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def lawns_move(seat, view, options):
    if view["phase"] == "placing":
        return {"type": "place", "random": True}

    yard = view["yards"][1 - seat]
    marks = {(x, y): mark for y, row in enumerate(yard["grid"]) for x, mark in enumerate(row)}

    def has_bite(cell, steps):
        return any(marks.get((cell[0] + dx, cell[1] + dy)) == "x" for dx, dy in steps)

    # A game under the usual rules may leave them out of its options.
    never_touch = options.get("touching", "never") == "never"

    def promise(cell):
        # Lawns are straight, so unless they may touch, nothing grows at the corner of a bite.
        if marks[cell] == "~" or (never_touch and has_bite(cell, CORNERS)):
            return 0
        return 2 if has_bite(cell, SIDES) else 1

    unshot = [cell for cell, mark in marks.items() if mark in ".~"]
    random.shuffle(unshot)
    best = [f"{ascii_uppercase[x]}{y + 1}" for x, y in sorted(unshot, key=promise, reverse=True)]
    if "salvo" in yard:
        return {"type": "salvo", "cells": best[: yard["salvo"]]}
    return {"type": "fire", "cell": best[0]}


for line in sys.stdin:
    turn = json.loads(line)
    if turn["kind"] == "lawns":
        move = lawns_move(turn["seat"], turn["view"], turn["options"])
    elif turn["game"] == "trial":
        # It is only asked whether it plays this kind. No move, so such challenges are declined.
        move = None
    else:
        # Other kinds list their legal moves. None (null) leaves a game alone.
        move = random.choice(turn["moves"] or [None])
    print(json.dumps(move), flush=True)
