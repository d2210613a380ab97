#!/usr/bin/env python3
"""Fills seats at a naisho table with bots that play legal moves at random.

    python3 examples/bot.py 'http://127.0.0.1:8000/#room=7K3M9QXA2B4D' --count 3

It needs only the standard library and the public API. To write a better player, change `choose`.
"""

import argparse
import json
import random
import string
import sys
import threading
import time
import uuid
from dataclasses import dataclass
from http.client import HTTPException
from itertools import count
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs, quote, urlsplit
from urllib.request import Request, urlopen

Json = dict[str, Any]

ATTEMPTS = 6
MOVES = {"start", "cut", "clue", "guess", "pass", "stand", "cover"}
CLUES = {"en": "whatever", "ja": "なんとなく"}


class Problem(Exception):
    """The server said no, or could not be reached."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def call(method: str, url: str, body: Json | None = None, token: str | None = None) -> Json:
    """Every attempt carries the same key, so a command whose answer was lost is not carried out twice."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    if method == "POST":
        headers |= {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    request = Request(url, None if body is None else json.dumps(body).encode(), headers, method=method)
    for attempt in range(ATTEMPTS):
        try:
            with urlopen(request, timeout=30) as response:
                answer: Json = json.load(response)
                return answer
        except HTTPError as error:
            if error.code < 500 and error.code != 429:
                raise refusal(error) from None
            failure, asked = str(error), error.headers.get("Retry-After", "")
        except (OSError, HTTPException, ValueError) as error:
            failure, asked = str(error), ""
        if attempt + 1 < ATTEMPTS:
            time.sleep(int(asked) if asked.isdecimal() else random.uniform(0.1, 0.2) * 2**attempt)
    raise Problem("unavailable", f"No answer from {urlsplit(url).netloc}: {failure}")


def refusal(error: HTTPError) -> Problem:
    if error.headers.get_content_type() != "application/problem+json":
        return Problem("not_found", f"{error}. Is this a naisho server?")
    problem = json.load(error)
    return Problem(problem["code"], problem["detail"])


def choose(view: Json) -> Json | None:
    """A move, if one is due. The server lists what is legal, so a bot needs no rules."""
    moves: list[Json] = [action for action in view["legal_actions"] if action["type"] in MOVES]
    if not moves:
        return None
    move = random.choice(moves)
    if move["type"] == "clue":
        return move | {"word": CLUES.get(view["options"]["language"], CLUES["en"]), "count": 1}
    return move


@dataclass
class Bot:
    server: str
    ticket: Json
    pause: float
    """Seconds between looks."""

    def play(self) -> Json:
        """Plays until the match is over, and returns its last view."""
        while (view := self._call("GET"))["status"] in ("lobby", "playing"):
            if move := choose(view):
                self._send(move)
            time.sleep(self.pause)
        return view

    def follow_rematch(self, timeout: float) -> bool:
        """Waits for somebody else to open one: whoever calls first becomes the host."""
        give_up = time.monotonic() + timeout
        while not self._call("GET")["rematch"]:
            if time.monotonic() >= give_up:
                return False
            time.sleep(self.pause)
        self.ticket = self._call("POST", "/rematch")
        return True

    def _send(self, move: Json) -> None:
        try:
            self._call("POST", "/actions", move)
        except Problem as problem:
            if problem.code == "invalid_clue":
                # The clue is too close to a word on the board. A made-up word is close to none.
                self._send(move | {"word": "".join(random.choices(string.ascii_lowercase, k=8))})
            elif problem.code not in ("stale_step", "wrong_phase", "illegal_move", "not_enough_players"):
                raise  # Those only mean that the table changed since we looked.

    def _call(self, method: str, route: str = "", body: Json | None = None) -> Json:
        return call(method, f"{self.server}/v1/matches/{self.ticket['match_id']}{route}", body, self.ticket["token"])


def find_door(server: str, code: str) -> str:
    """Where to join. A code may be a room's or a match's."""
    room = f"{server}/v1/rooms/{quote(code, safe='')}"
    try:
        call("GET", room)
    except Problem as problem:
        if problem.code != "room_not_found":
            raise
        return f"{server}/v1/matches/{quote(code, safe='')}/players"
    return f"{room}/players"


def join(door: str, name: str) -> Json:
    """A ticket, under the first free name of `name 1`, `name 2` and so on."""
    numbers = count(1)
    while True:
        try:
            return call("POST", door, {"name": f"{name} {next(numbers)}"})
        except Problem as problem:
            if problem.code != "name_taken":
                raise


def read_invitation(invitation: str, server: str) -> tuple[str, str]:
    """The API's root and the code. A link's path is kept, as on AWS it holds the stage."""
    code = invitation
    if "://" in invitation:
        link = urlsplit(invitation.strip())
        named = parse_qs(link.fragment)
        server, (code, *_) = f"{link.scheme}://{link.netloc}{link.path}", named.get("room") or named.get("match", [""])
    if not code:
        raise ValueError("the invitation has no code. Quote the whole link, with its #room= or #match=")
    if not server.startswith(("http://", "https://")):
        raise ValueError(f"the server's address must begin with http:// or https://, unlike {server}")
    return server.rstrip("/"), code


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("invitation", help="a link, or the code of a room or a match")
    parser.add_argument("--server", default="http://127.0.0.1:8000", help="where a code is valid (%(default)s)")
    parser.add_argument("--count", type=int, default=1, help="how many seats to fill (%(default)s)")
    parser.add_argument("--name", default="Bot", help="a number is added to it (%(default)s)")
    parser.add_argument("--pause", type=float, default=2, help="seconds between looks (%(default)s)")
    parser.add_argument("--stay", type=float, default=300, help="seconds to wait for a rematch (%(default)s)")
    flags = parser.parse_args()
    try:
        server, code = read_invitation(flags.invitation, flags.server)
    except ValueError as error:
        parser.error(str(error))
    if flags.count < 1 or flags.pause < 0:
        parser.error("--count must be 1 or more, and --pause 0 or more")
    problems: list[Problem] = []

    def complain(problem: Problem) -> None:
        problems.append(problem)
        sys.stderr.write(f"{problem}\n")

    def sit(bot: Bot) -> None:
        try:
            bot.play()
            while bot.follow_rematch(flags.stay):
                bot.play()
        except Problem as problem:
            complain(problem)

    seated = []
    try:
        door = find_door(server, code)
        for _ in range(flags.count):
            ticket = join(door, flags.name)
            print(f"Joined {ticket['match_id']} as {ticket['player_id']}.", flush=True)
            seated.append(threading.Thread(target=sit, args=[Bot(server, ticket, flags.pause)], daemon=True))
            seated[-1].start()
    except Problem as problem:
        complain(problem)  # Those who have a seat play on, or the table would wait for them for ever.
    for thread in seated:
        thread.join()
    return 1 if problems else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
