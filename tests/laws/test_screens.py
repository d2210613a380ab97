"""A screen reaches every move of its reader, offers nothing else, and keeps what is theirs alone in private parts."""

import pytest

from chalicelib.sdk import Talk
from chalicelib.sdk.models import by_type
from chalicelib.wiring import GAMES
from tests.laws import logs
from tests.laws.evening import evening
from tests.laws.kit import every_table, one_table_of_each_game
from tests.laws.world import World


def tappable(screen):
    for part in screen["parts"]:
        yield from part.get("buttons", ())
        yield from (tile for row in part.get("rows", ()) for tile in row["tiles"] if "action" in tile)


def without_taps(parts):
    """Tiles look the same for everybody, but only some may tap them."""

    def untapped(row):
        return row | {"tiles": [tile | {"action": None} for tile in row["tiles"]]}

    shown = (part for part in parts if part["type"] != "buttons" and not part.get("private"))
    return [part | {"rows": list(map(untapped, part.get("rows", ())))} for part in shown]


def require_whole_screens(items):
    world, private_parts = World(), 0
    for version in range(1, len(items) + 1):
        query, seats = f"?screen={('ja', 'en')[version % 2]}", logs.seats(world.at(items[:version]).items)
        public = world.get(query, None).ok()["screen"]
        assert public["title"] and public["parts"]
        assert not [*tappable(public), *(part for part in public["parts"] if part.get("private"))]
        for holder in filter(seats.get, seats):
            view = world.get(query, holder).ok()
            kinds, taps = by_type(GAMES[view["game"]].actions), list(tappable(view["screen"]))
            assert [tap for tap in taps if not tap["label"] or tap["action"] not in view["legal_actions"]] == []
            moves = [offer for offer in view["legal_actions"] if not issubclass(kinds.get(offer["type"], Talk), Talk)]
            assert [move for move in moves if move not in [tap["action"] for tap in taps]] == []
            assert without_taps(view["screen"]["parts"]) == without_taps(public["parts"]), "a secret is not private"
            assert view["screen"] | {"parts": None} == public | {"parts": None}
            private_parts += sum(part.get("private", False) for part in view["screen"]["parts"])
    assert private_parts, "no screen shows a secret"


@one_table_of_each_game
def test_a_screen_reaches_every_move_and_marks_every_secret(table):
    require_whole_screens(evening(table).log)


@pytest.mark.slow
@every_table
def test_screens_are_whole_at_every_table(table):
    require_whole_screens(evening(table, 1).log)
