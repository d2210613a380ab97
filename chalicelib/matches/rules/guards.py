"""What many rules require before anything else."""

from chalicelib.matches import refusals
from chalicelib.matches.rules.events import Holder
from chalicelib.matches.rules.state import Match, folded
from chalicelib.sdk.models import PlayerId
from chalicelib.sdk.refusals import Reason


def require_known(match: Match, holder: Holder | None) -> None:
    if not match.knows(holder):
        departure = match.gone.get(holder or "")
        raise refusals.TOKEN_REVOKED[departure.how if departure else "left"]()


def require_host(match: Match, player: PlayerId) -> None:
    if player != match.host:
        raise refusals.HOST_ONLY()


def require_unfinished(match: Match) -> None:
    if match.over:
        raise refusals.OVER()


def require_lobby(match: Match, otherwise: Reason = refusals.STARTED) -> None:
    require_unfinished(match)
    if match.started:
        raise otherwise()


def require_play(match: Match, otherwise: Reason = refusals.NOT_STARTED) -> None:
    require_unfinished(match)
    if not match.started:
        raise otherwise()


def require_player(match: Match, player: PlayerId) -> None:
    if player not in match.players:
        raise refusals.NO_SUCH_PLAYER()


def require_free_name(match: Match, name: str, but: PlayerId | None = None) -> None:
    if folded(name) in {folded(player.name) for player in match.players.values() if player.id != but}:
        raise refusals.NAME_TAKEN(name=name)
