"""The law of secrets: deal again all that a viewer cannot know, and nothing that they can obtain may change."""

from collections import Counter
from random import Random

from chalicelib.matches.auth.ids import LENGTH, match_id_from
from chalicelib.matches.views.view import view
from chalicelib.push.fanout import Watch
from chalicelib.sdk import Hindsight
from chalicelib.wiring import GAMES
from tests.laws import logs
from tests.laws.attempts import attempts
from tests.laws.kit import kit
from tests.laws.world import World
from tests.support.assistant import call_tool
from tests.support.listener import Listener


def require_secrets_kept(items, games=GAMES, first=1, stride=1, every=1):
    """Checks one viewer in `every` at each version from `first`, and each player tries one action in `stride`, both in
    rotation. Counts what it compared, and how often it changed each hidden thing for a player."""
    real, other, rng, tally = World(games), World(games), Random(0), Counter()
    for version in range(first, len(items) + 1):
        seats = logs.seats(real.at(items[:version]).items)
        actions = attempts(real.get("", None).ok())
        waiting_or_gone = [holder for holder in seats if not seats[holder]]
        for turn, holder in enumerate([None, *filter(seats.get, seats), *waiting_or_gone[-1:]], start=version):
            if turn % every:
                continue
            seat = seats.get(holder)
            changed = _deal_again(real, other, holder, seats, rng)
            tally.update(["re-deals", *(changed if seat else ())])
            tried = actions[turn // every % stride :: stride] if seat else actions[:1]
            for (what, truth), (_, fiction) in zip(
                *(_obtainable(w, holder, tried) for w in (real, other)), strict=True
            ):
                assert truth == fiction, f"leak in the {what} of {seat or 'an onlooker'} at version {version}"
                tally["comparisons"] += 1
    return tally


def _obtainable(world, holder, actions):
    """Everything that this holder, or with `None` a spectator, can get out of the server."""
    seen = world.get("", holder)
    yield "view", (seen.status, seen.body)
    yield "headers", dict(seen.headers)
    yield "events", world.get("/events?limit=500", holder).body
    listener, token = Listener(world.wiring, 10**6), holder and world.wiring.service.signer.token(world.id, holder)
    version = world.history.match.version
    yield "screen", world.get(f"?screen={'ja' if version % 2 else 'en'}", holder).body
    yield "changes", world.get(f"?after={version - 1}&changes=true", holder).body
    yield "ring", listener.say({"watch": world.id})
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
        yield "MCP result", call_tool(world.api, "wait", seat=token, after=version - 1).body
    yield "options", world.get("/options", holder).body
    yield "replay", world.get("/replay", holder).body
    for action in actions if holder else ():
        answer = world.answer(holder, action)
        # A problem is made from these alone, in either language.
        said = answer if isinstance(answer, str) else (answer.code, answer.detail, answer.faults, answer.members)
        yield f"answer to {action}", said


def _deal_again(real, other, holder, seats, rng):
    """Puts `other` on another deal, and names the hidden things that differ there."""
    match, seat, hidden = real.history.match, seats.get(holder), _hidden(real)
    # A spymaster sees all that the end will reveal. Whether they may is for the game's re-deal to say.
    in_the_dark = match.status == "playing" and (
        seat is None or match.game.secret(match.state, seat) != match.game.reveal(match.state)
    )
    for _ in range(50):
        other.at(_redealt(real, holder, seats, rng))
        changed = [part for part, value in _hidden(other).items() if value != hidden[part]]
        if not in_the_dark or any(part.startswith("reveal") for part in changed):
            return changed
    raise AssertionError(f"the re-deal changes nothing for {seat} at version {match.version}")


def _redealt(world, holder, seats, rng):
    """The same log, but for the cards, everybody else's credentials, and the ids of the items, the room and the follow-up."""
    match, commits = world.history.match, logs.commits(world.items)
    events = logs.events(commits)
    if not match.over:
        kit(match.game.id).redeal(events, seats.get(holder), rng)
    strangers = {other: rng.randbytes(16).hex() for other in seats if other != holder}
    for record in (*commits, *events, *(member for event in events for member in event.get("members", ()))):
        if record.get("holder") in strangers:
            record["holder"] = strangers[record["holder"]]
            record |= {field: rng.randbytes(16).hex() for field in ("key_hash", "request_hash") if record.get(field)}
        if record.get("type") in ("match.opened", "match.rematch_opened", "match.room_moved_on"):
            record |= {field: match_id_from(rng.randbytes(LENGTH)) for field in ("match_id", "room") if field in record}
    items = (logs.with_commit(item, commit) for item, commit in zip(world.items, commits, strict=True))
    return [item._replace(id=rng.randbytes(16).hex()) for item in items]


def _hidden(world):
    """What only the end of the match shows, field by field."""
    match, commits = world.history.match, [moment.commit for moment in world.wiring.journal.moments(world.history)]
    story = [(version, event) for version, commit in enumerate(commits, 1) for event in commit.events]
    hindsight = Hindsight(story, name_at=lambda version, player: player)
    review = match.game.review and match.game.review(hindsight)
    shown = {"reveal": view(match, None, all_seeing=True).reveal, "review": review}
    return {f"{part}.{field}": value for part, model in shown.items() for field, value in model or ()}
