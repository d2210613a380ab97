"""All the laws as one test, for a game's own package."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache

import pytest

from chalicelib.api.openapi.components import components
from chalicelib.catalogue import BUILT_IN, check_game
from chalicelib.sdk.game import AnyGame
from chalicelib.store import Item
from chalicelib.wiring import GAMES
from naisho.testing.ballots import require_any_order
from naisho.testing.blindness import require_blind_rules
from naisho.testing.evening import Evening
from naisho.testing.independence import require_independence
from naisho.testing.offers import require_exact_offers
from naisho.testing.replays import require_true_replays
from naisho.testing.screens import require_whole_screens
from naisho.testing.secrecy import require_every_secret_dealt_again
from naisho.testing.subject import SCALE, Redeal, Samples, Subject, Table

Law = Callable[[Subject, Sequence[Item]], object]

LAWS: dict[str, Law] = {
    "secrets are kept": require_every_secret_dealt_again,
    "the rules do not peek": require_blind_rules,
    "chance tells no secret": require_independence,
    "offers are exact": require_exact_offers,
    "screens are whole": require_whole_screens,
    "ballots count in any order": require_any_order,
    "replays are true": require_true_replays,
}
MATCHES = {"the rules do not peek": 10}
"""This law is quick, and a rule may peek only in a rare branch, such as a tie."""


def laws(
    game: AnyGame,
    redeal: Redeal,
    *,
    tables: Sequence[tuple[int, Mapping[str, object]]] = (),
    samples: Samples = lambda view: {},
    picked: Collection[str] = (),
) -> Callable[[Table, str], None]:
    """Gives a test for pytest, which plays at random at each table and holds every moment of that play to each law.

    A table is a number of players with their options. By default there is a small one and a larger one.
    """
    others = {other: GAMES[other] for other in BUILT_IN if other != game.id}
    check_game(game.id, game, [*others.values()])
    components(others | {game.id: game})
    subject, sizes = Subject(game, redeal, samples, picked), (2, 5)
    tables = tables or [(n, {}) for n in sorted({min(max(n, game.min_players), game.max_players) for n in sizes})]
    named = [Table(subject, f"table {place} of {table[0]} players", *table) for place, table in enumerate(tables, 1)]

    @pytest.mark.parametrize("law", LAWS)
    @pytest.mark.parametrize("table", named, ids=lambda table: table.name)
    def test_law(table: Table, law: str) -> None:
        for seed in range(SCALE * MATCHES.get(law, 1)):
            LAWS[law](subject, _log_of(table, seed))

    return test_law


@cache
def _log_of(table: Table, seed: int) -> list[Item]:
    return Evening(table, seed).whole().log
