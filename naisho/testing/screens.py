"""The law of screens: a screen reaches every move of its reader, offers nothing else, and keeps what is theirs alone in
private parts."""

from collections.abc import Iterator

from chalicelib.sdk import Talk
from chalicelib.sdk.models import by_type
from naisho.testing import logs
from naisho.testing.differences import require_same
from naisho.testing.logs import Log
from naisho.testing.subject import Json, Subject
from naisho.testing.world import World


def require_whole_screens(subject: Subject, items: Log) -> int:
    """Counts the private parts."""
    world, kinds, private_parts = World(subject.games), by_type(subject.game.actions), 0
    for version in range(1, len(items) + 1):
        query, seats = f"?screen={('ja', 'en')[version % 2]}", logs.seats(world.at(items[:version]).items)
        public, match = world.get(query, None).ok()["screen"], world.history.match
        assert public["title"] and public["parts"], f"a spectator's screen is empty at version {version}"
        assert not [*_tappable(public), *filter(_is_private, public["parts"])], (
            "a spectator's screen has a player's parts"
        )
        for holder in filter(seats.get, seats):
            view = world.get(query, holder).ok()
            screen, where = view["screen"], f"on the screen of {view['you']} at version {version}"
            taps = list(_tappable(screen))
            for tap in taps:
                assert tap["label"] and tap["action"] in view["legal_actions"], f"{tap} is blank or not offered {where}"
            for offer in view["legal_actions"]:
                is_a_move = not issubclass(kinds.get(offer["type"], Talk), Talk)
                assert not is_a_move or offer in [tap["action"] for tap in taps], f"nothing reaches {offer} {where}"
            require_same(_in_the_open(screen), _in_the_open(public), f"a secret is not in a private part {where}")
            private_parts += sum(map(_is_private, screen["parts"]))
            if match.status == "playing":
                # A chat's group is shown what each seat may do without that seat's secret.
                list(match.game.offers(match.table, None, view["you"]))
    return private_parts


def _is_private(part: Json) -> bool:
    return bool(part.get("private"))


def _tappable(screen: Json) -> Iterator[Json]:
    for part in screen["parts"]:
        yield from part.get("buttons", ())
        yield from (tile for row in part.get("rows", ()) for tile in row["tiles"] if "action" in tile)


def _in_the_open(screen: Json) -> Json:
    """Tiles look the same for everybody, but only some may tap them."""

    def untapped(row: Json) -> Json:
        return row | {"tiles": [tile | {"action": None} for tile in row["tiles"]]}

    shown = (part for part in screen["parts"] if part["type"] != "buttons" and not _is_private(part))
    return screen | {"parts": [part | {"rows": list(map(untapped, part.get("rows", ())))} for part in shown]}
