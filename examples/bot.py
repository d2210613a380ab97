#!/usr/bin/env python3
"""Fills seats at a naisho table with bots that play legal moves at random.

    python3 examples/bot.py 'http://127.0.0.1:8000/#room=7K3M9QXA2B4D' --count 3

It needs only the standard library. `play` is the loop to copy: wait, act, and follow the group to its next match. To
write a better player, change `choose`.
"""

import argparse
import json
import random
import re
import string
import sys
import time
import uuid
from http.client import HTTPException
from threading import Thread
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

Json = dict[str, Any]

MOVES = {"start", "cut", "clue", "guess", "pass", "stand", "cover", "vote", "answer"}
OVERTAKEN = {"stale_step", "wrong_phase", "not_your_turn", "illegal_move", "not_enough_players", "invalid_clue"}
"""After one of these refusals the bot looks again, and chooses anew."""


class Problem(Exception):
    """The server said no, or could not be reached."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def call(url: str, body: Json | None = None, token: str | None = None) -> Json:
    """Every attempt carries the same key, so a command whose answer was lost is not carried out twice."""
    headers = {"Idempotency-Key": str(uuid.uuid4())} | ({"Authorization": f"Bearer {token}"} if token else {})
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    for attempt in range(6):
        try:
            with urlopen(request, timeout=40) as response:
                time.sleep(int(response.headers.get("Retry-After", 0)))  # Too many are waiting.
                return dict(json.load(response))
        except HTTPError as error:
            if error.code < 500 and error.code != 429:
                if error.headers.get_content_type() != "application/problem+json":
                    raise Problem("not_found", f"{error}. Is this a naisho server?") from None
                problem = json.load(error)
                raise Problem(problem["code"], problem["detail"]) from None
        except (OSError, HTTPException):
            pass
        time.sleep(0.2 * 2**attempt)
    raise Problem("unavailable", "The server does not answer.")


def choose(view: Json) -> Json | None:
    """The server lists what is legal, so a bot needs no rules."""
    moves: list[Json] = [action for action in view["legal_actions"] if action["type"] in MOVES]
    if not moves or view["you"] not in view["waiting_for"]:
        return None
    move = random.choice(moves)
    blanks = {"word": "".join(random.choices(string.ascii_lowercase, k=8)), "count": 1}
    return move | {field: blanks[field] for field in move.get("needs", ())}


def play(server: str, ticket: Json, pause: float, stay: float) -> None:
    """Plays until a match has been over for `stay` seconds, and no person has opened the next."""
    view, last_in_play = ticket["view"], time.monotonic()
    while True:
        match, token = f"{server}/v1/matches/{ticket['match_id']}", ticket["token"]
        wait = f"{match}/wait?until=turn&after={view['version']}"
        try:
            if move := choose(view):
                time.sleep(pause)
                view, last_in_play = call(f"{match}/actions", move, token), time.monotonic()
            elif view["status"] in ("lobby", "playing"):
                view, last_in_play = call(wait, token=token), time.monotonic()
            elif view["rematch"]:
                time.sleep(pause)
                ticket = call(f"{match}/rematch", {}, token)
                view = ticket["view"]
            elif (left := last_in_play + stay - time.monotonic()) > 0:
                view = call(f"{wait}&seconds={min(left, 20):.1f}", token=token)
            else:
                return
        except Problem as problem:
            if problem.code not in OVERTAKEN:
                raise
            view = call(match, token=token)


def join(server: str, code: str, name: str) -> Json:
    """A code may be a room's or a match's. The name is the first free one of `name 1`, `name 2` and so on."""
    kind, number = "rooms", 1
    while True:
        try:
            return call(f"{server}/v1/{kind}/{quote(code, safe='')}/players", {"name": f"{name} {number}", "bot": True})
        except Problem as problem:
            if problem.code == "room_not_found":
                kind = "matches"
            elif problem.code == "name_taken":
                number += 1
            else:
                raise


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("invitation", help="a link, or the code of a room or a match")
    parser.add_argument("--server", default="http://127.0.0.1:8000", help="where a code is valid (%(default)s)")
    parser.add_argument("--count", type=int, default=1, help="how many seats to fill (%(default)s)")
    parser.add_argument("--name", default="Bot", help="a number is added to it (%(default)s)")
    parser.add_argument("--pause", type=float, default=2, help="seconds before each move (%(default)s)")
    parser.add_argument("--stay", type=float, default=300, help="seconds to wait for the next match (%(default)s)")
    flags = parser.parse_args()
    server, code = flags.server.rstrip("/"), flags.invitation
    if "://" in code:
        # A link's path is kept, as on AWS it holds the stage.
        link = re.match(r"\s*([^?#]*?)/?(?:\?[^#]*)?#(?:.*&)?(?:room|match)=([^&\s]+)", code)
        server, code = link.groups() if link else parser.error("the invitation has no code. Quote the whole link")
    if not server.startswith(("http://", "https://")) or flags.count < 1 or flags.pause < 0:
        parser.error("the server's address must begin with http, --count be 1 or more, and --pause 0 or more")
    problems = []

    def sit() -> None:
        try:
            ticket = join(server, code, flags.name)
            print(f"Joined {ticket['match_id']} as {ticket['player_id']}.", flush=True)
            play(server, ticket, flags.pause, flags.stay)
        except Problem as problem:
            problems.append(problem)
            sys.stderr.write(f"{problem}\n")

    bots = [Thread(target=sit, daemon=True) for _ in range(flags.count)]
    for bot in bots:
        bot.start()
    for bot in bots:
        bot.join()
    return 1 if problems else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
