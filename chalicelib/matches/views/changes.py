"""What each public event changed, so that a client can show a commit event by event without knowing the rules."""

from collections.abc import Iterator
from typing import Any

from pydantic_core import to_jsonable_python

from chalicelib.matches.decide import is_of_every_match
from chalicelib.matches.log.history import Moment
from chalicelib.matches.state import Match
from chalicelib.matches.views.public import publish
from chalicelib.sdk import Shown


class Change(Shown):
    """Put `value` at `path`. The last key may be new, and the last index may be one past the end of its list."""

    path: list[str | int]
    """Keys and indexes, from the view down. It begins with `table`. In a replay from a seat it may also begin with
    `secret`, and in the all-seeing replay with `reveal` or `secrets`."""
    value: Any


def changes(moment: Moment, seen_as: str = "public") -> list[list[Change]]:
    """Gives a list for each public event of the commit. Only a replay may be seen as a seat, or as `all`."""
    before, after = moment.before, moment.after
    found, seen = [], _visible(before, seen_as)
    for match in [*_between_events(moment), after]:
        earlier, seen = seen, _visible(match, seen_as)
        found.append(list(differences(earlier, seen, [])))
    return found


def differences(old: Any, new: Any, path: list[str | int]) -> Iterator[Change]:
    """Compares two JSON values. An object or a list that lost an entry is given whole, so nothing needs removing."""
    if old == new:
        return
    if isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        for key, value in new.items():
            yield from differences(old.get(key, ...), value, [*path, key])
    else:
        yield Change(path=path, value=new)


def _between_events(moment: Moment) -> Iterator[Match]:
    """The match as each public event but the first found it."""
    before, after = moment.before, moment.after
    state, is_first = before.state, True
    for event in moment.commit.events:
        if publish(event, after):
            if not is_first:
                # A table cannot be drawn half dealt, so it appears whole with the first event of the start.
                yield before._replace(state=state) if before.started else after
            is_first = False
        if before.started and not is_of_every_match(event):
            state = before.game.evolve(state, event)


def _visible(match: Match, seen_as: str) -> Any:
    if not match.started:
        return dict.fromkeys(("table", "secret", "reveal", "secrets"))
    sees_all = seen_as == "all"
    parts = {
        "table": match.table,
        "secret": match.secret(seen_as) if seen_as in match.players else None,
        "reveal": match.game.reveal(match.state) if sees_all else None,
        "secrets": {player: match.secret(player) for player in match.players} if sees_all else None,
    }
    return to_jsonable_python(parts)
