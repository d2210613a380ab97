"""The law of secrets: deal again all that a viewer cannot know, and nothing that they can obtain may change."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import get_type_hints

from chalicelib.matches.auth.ids import LENGTH, match_id_from
from chalicelib.matches.state import Holder
from chalicelib.matches.views.view import view
from chalicelib.push.fanout import Watch
from chalicelib.sdk import Hindsight
from chalicelib.store import Item
from naisho.testing import logs
from naisho.testing.attempts import attempts
from naisho.testing.differences import require_same
from naisho.testing.listener import Listener
from naisho.testing.logs import Log, Seats
from naisho.testing.subject import Json, Subject
from naisho.testing.world import World

IDLE = "re-deals that changed nothing"


def require_every_secret_dealt_again(subject: Subject, items: Log, stride: int = 1, every: int = 1) -> Counter[str]:
    """The law itself, and proof that it was put to the test: the re-deal changed all that the end reveals."""
    tally, game = require_secrets_kept(subject, items, stride=stride, every=every), subject.game
    for part, shows in {"reveal": game.reveal, "review": game.review}.items():
        for field in get_type_hints(shows)["return"].model_fields if shows else ():
            assert tally[f"{part}.{field}"], (
                f"the re-deal never changed {part}.{field}. Deal it again, or leave it out if it is no secret"
            )
    return tally


def require_secrets_kept(subject: Subject, items: Log, first: int = 1, stride: int = 1, every: int = 1) -> Counter[str]:
    """Checks one viewer in `every` at each version from `first`, and each player tries one action in `stride`, both in
    rotation. Counts what it compared, and how often it changed each hidden thing for a player."""
    real, other, rng, tally = World(subject.games), World(subject.games), Random(0), Counter[str]()
    for version in range(first, len(items) + 1):
        seats = logs.seats(real.at(items[:version]).items)
        actions = attempts(subject, real.get("", None).ok())
        waiting_or_gone = [holder for holder in seats if not seats[holder]]
        for turn, holder in enumerate([None, *filter(seats.get, seats), *waiting_or_gone[-1:]], start=version):
            if turn % every:
                continue
            seat = seats.get(holder or "")
            changed = _deal_again(subject, real, other, holder, seats, rng)
            tally.update(["re-deals", *([IDLE] if changed is None else changed if seat else ())])
            tried = actions[turn // every % stride :: stride] if seat else actions[:1]
            for (what, truth), (_, fiction) in zip(
                *(_obtainable(w, holder, tried) for w in (real, other)), strict=True
            ):
                require_same(truth, fiction, f"leak in the {what} of {seat or 'an onlooker'} at version {version}")
                tally["comparisons"] += 1
    return tally


def _obtainable(world: World, holder: Holder | None, actions: Sequence[Json]) -> Iterator[tuple[str, object]]:
    """Everything that this holder, or with `None` a spectator, can get out of the server."""
    seen = world.get("", holder)
    yield "view", seen.body
    yield "headers", (seen.status, dict(seen.headers))
    yield "events", world.get("/events?limit=500", holder).body
    listener, token = Listener(world.wiring, 10**6), world.token(holder)
    version = world.history.match.version
    yield "screen", world.get(f"?screen={'ja' if version % 2 else 'en'}", holder).body
    yield "changes", world.get(f"?after={version - 1}&changes=true", holder).body
    yield "pushed version", listener.say({"watch": world.id})
    yield (
        "update",
        listener.say({"watch": world.id, "after": version - 1, "token": token, "changes": True, "screen": "en"}),
    )
    # Beside everybody else's, as it is built, and by a watch from before any loss of the seat.
    watches = [Watch(viewer, True) for viewer in (*logs.seats(world.items), holder)]
    *_, pushed = listener.push(world.id, version, *watches)
    assert ("view" in pushed) == (seen.status == 200), "a push and a GET disagree on whether the token holds"
    yield "push", pushed
    for until in ("change", "turn"):
        waited = world.get(f"/wait?after={version - 1}&until={until}", holder)
        yield "wait", (waited.status, waited.body, dict(waited.headers))
    if token:
        call = {"name": "wait", "arguments": {"seat": token, "after": version - 1}}
        yield (
            "MCP result",
            world.api.post("/mcp", {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}).body,
        )
    yield "options", world.get("/options", holder).body
    yield "replay", world.get("/replay", holder).body
    if holder is None:
        return
    for action in actions:
        answer = world.answer(holder, action)
        # A problem is made from these alone, in either language.
        said = answer if isinstance(answer, str) else (answer.code, answer.detail, answer.faults, answer.members)
        yield f"answer to {action}", said


def _deal_again(
    subject: Subject, real: World, other: World, holder: Holder | None, seats: Seats, rng: Random
) -> list[str] | None:
    """Puts `other` on another deal, and names the hidden things that differ there. Gives `None` if it finds no other."""
    match, seat, hidden = real.history.match, seats.get(holder or ""), _hidden(real)
    # A spymaster sees all that the end will reveal. Whether they may is for the game's re-deal to say.
    in_the_dark = match.status == "playing" and (
        seat is None or match.game.secret(match.state, seat) != match.game.reveal(match.state)
    )
    for _ in range(50):
        other.at(_redealt(subject, real, holder, seats, rng))
        changed = [part for part, value in _hidden(other).items() if value != hidden[part]]
        if not in_the_dark or any(part.startswith("reveal") for part in changed):
            return changed
    return None


def _redealt(subject: Subject, world: World, holder: Holder | None, seats: Seats, rng: Random) -> list[Item]:
    """The same log, but for the cards, everybody else's credentials, and the ids of the items, the room and the follow-up."""
    match, commits = world.history.match, logs.commits(world.items)
    events = logs.events(commits)
    if not match.over:
        subject.redeal([e for e in events if not e["type"].startswith("match.")], seats.get(holder or ""), rng)
    strangers = {other: rng.randbytes(16).hex() for other in seats if other != holder}
    own = [event for event in events if event["type"].startswith("match.")]
    for record in (*commits, *own, *(member for event in own for member in event.get("members", ()))):
        if record.get("holder") in strangers:
            record["holder"] = strangers[record["holder"]]
            record |= {field: rng.randbytes(16).hex() for field in ("key_hash", "request_hash") if record.get(field)}
        if record.get("type") in ("match.opened", "match.rematch_opened", "match.room_moved_on"):
            record |= {field: match_id_from(rng.randbytes(LENGTH)) for field in ("match_id", "room") if field in record}
    items = (logs.with_commit(item, commit) for item, commit in zip(world.items, commits, strict=True))
    return [item._replace(id=rng.randbytes(16).hex()) for item in items]


def _hidden(world: World) -> Json:
    """What only the end of the match shows, field by field."""
    match, commits = world.history.match, [moment.commit for moment in world.wiring.journal.moments(world.history)]
    story = [(version, event) for version, commit in enumerate(commits, 1) for event in commit.events]
    hindsight = Hindsight(story, name_at=lambda version, player: player)
    review = match.game.review and match.game.review(hindsight)
    shown = {"reveal": view(match, None, all_seeing=True).reveal, "review": review}
    return {f"{part}.{field}": value for part, model in shown.items() for field, value in model or ()}
