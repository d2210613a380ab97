"""A match is played once through the real service, and its log is then copied for each measurement."""

from collections.abc import Callable, Sequence
from random import Random
from secrets import token_bytes
from typing import Any, NamedTuple
from uuid import uuid4

from benchmarks.processes import SIGNING_KEY
from benchmarks.scripts import NAMES, Script, Turn
from chalicelib.matches.auth.caller import Caller
from chalicelib.matches.auth.ids import LENGTH, match_id_from
from chalicelib.matches.auth.tokens import Signer
from chalicelib.matches.log.cache import MatchCache
from chalicelib.matches.log.codec import Commit
from chalicelib.matches.log.journal import STREAM_PREFIX
from chalicelib.matches.state import Match
from chalicelib.settings import Settings
from chalicelib.store import Item
from chalicelib.wiring import Wiring, memory_log

NEXT_MOVES = 4
"""A round of Time Bomb, or a turn of Codenames."""


class Command(NamedTuple):
    token: str
    action: dict[str, Any]


class Copy(NamedTuple):
    match_id: str
    next_moves: list[Command]


class Recording(NamedTuple):
    match: Match
    commits: list[Commit]
    items: list[Item]
    next_moves: list[Turn]
    next_items: list[Item]
    """What those moves stored."""

    def copy(self, store: Callable[[Sequence[Item]], object]) -> Copy:
        """The same match under a new id."""
        match_id, signer, players = (
            match_id_from(token_bytes(LENGTH)),
            Signer([SIGNING_KEY]),
            self.match.players,
        )
        store([item._replace(stream=STREAM_PREFIX + match_id) for item in self.items])
        return Copy(
            match_id,
            [Command(signer.token(match_id, players[player].holder), action) for player, action in self.next_moves],
        )

    def in_memory(self) -> Wiring:
        """An instance that has this match in its store, and remembers nothing between requests."""
        wiring = Wiring(Settings(signing_keys=(SIGNING_KEY,)), memory_log(), cache=MatchCache(0))
        for item in self.items:
            wiring.log.append(item)
        return wiring


def record(script: Script, commits: int, *, aborted: bool = False) -> Recording:
    """A log of that many commits, each sent with an idempotency key. If `aborted`, the last one ends the match."""
    wiring = Wiring(Settings(signing_keys=(SIGNING_KEY,)), memory_log(), rng=Random(0))
    service = wiring.service
    match_id = service.create({"game": script.game, "name": NAMES[0]}, _keyed()).match_id
    for name in NAMES[1:]:
        service.join(match_id, {"name": name}, _keyed())

    def match() -> Match:
        return wiring.journal.load(match_id).match

    def send(turn: Turn) -> Turn:
        player, action = turn[0], {**turn[1], "step": match().step}
        service.act(match_id, match().players[player].holder, action, _keyed())
        return player, action

    for turn in script.lobby:
        send(turn)
    send(("p1", {"type": "start"}))
    in_play = commits - match().version - aborted
    for played in range(1, in_play + 1):
        move_is_due = match().step <= script.moves * played // in_play
        send((None if move_is_due else script.talk(match())) or script.move(match()))
    if aborted:
        send(("p1", {"type": "abort"}))

    history = wiring.journal.load(match_id)
    played_commits = [moment.commit for moment in wiring.journal.moments(history)]
    next_moves = [] if aborted else [send(script.move(match())) for _ in range(NEXT_MOVES)]
    items = wiring.log.read(STREAM_PREFIX + match_id)
    return Recording(history.match, played_commits, items[:commits], next_moves, items[commits:])


def _keyed() -> Caller:
    return Caller(key=str(uuid4()))
