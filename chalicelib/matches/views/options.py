"""What only the host may read of a match's options."""

from typing import Any

from chalicelib.matches import refusals
from chalicelib.matches.rules.state import Match
from chalicelib.sdk.models import PlayerId, Shown


class FullOptions(Shown):
    game: str
    options: dict[str, Any]
    """They fit the game's `options_schema` in `/v1/games`."""


def full_options(match: Match, reader: PlayerId | None) -> FullOptions:
    if reader is None or reader != match.host:
        raise refusals.HOST_ONLY()
    return FullOptions(game=match.setup.game.id, options=match.setup.recorded)
