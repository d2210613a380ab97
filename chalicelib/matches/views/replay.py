"""A match that is over, told again from any seat."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, SerializeAsAny

from chalicelib.matches.log.history import Moment
from chalicelib.matches.state import Match
from chalicelib.matches.views.analysis import Recollection
from chalicelib.matches.views.public import ShownOutcome
from chalicelib.matches.views.screen import with_screen
from chalicelib.matches.views.story import Page, PublicCommit, ViewQuery, commit_with_changes, paged, public_commit
from chalicelib.matches.views.view import ShownPlayer, View, shown_outcome, shown_players, view
from chalicelib.sdk import Phrase, Shown
from chalicelib.sdk.refusals import Fault, invalid

NO_SUCH_SEAT = Phrase(
    "It must be `all`, `public`, or the id of somebody who played, such as `p2`.",
    "`all`、`public`、または参加者のID（`p2` など）を指定してください。",
)


class ReplayPage(Page, ViewQuery):
    seat: Annotated[str, Field(alias="as")] = "all"
    """`all` sees everything, `public` what a spectator saw, and a player id what that seat saw."""


class Frame(PublicCommit):
    view: View
    """The view as it stood then, with no legal actions."""


class Replay(Shown):
    model_config = ConfigDict(serialize_by_alias=True)

    format: Literal[1] = 1
    match_id: str
    game: str
    seat: Annotated[str, Field(serialization_alias="as")]
    players: list[ShownPlayer]
    outcome: ShownOutcome | None
    review: SerializeAsAny[Shown] | None
    """What only hindsight shows. `null` unless `as` is `all`."""
    frames: list[Frame]
    next: int | None
    """The `after` of the following page. Only `null` means the end."""


def replay(match: Match, log: Iterable[Moment], page: ReplayPage) -> Replay:
    seat, everybody = page.seat, {"all", "public"}
    recalled = Recollection()
    moments: list[Moment] = []
    for moment in log:
        everybody.update(moment.after.players)
        recalled.add(moment)
        if page.after < moment.after.version <= page.after + page.limit:
            moments.append(moment)
    if seat not in everybody:
        raise invalid(Fault("as", NO_SUCH_SEAT))

    def frame(moment: Moment) -> Frame:
        then = moment.after
        seen = view(then, seat if seat in then.players else None, acting=False, all_seeing=seat == "all")
        seen = with_screen(seen, then.game, page.screen)
        return Frame.of(commit_with_changes(moment, seat) if page.changes else public_commit(moment), view=seen)

    cover = Replay(
        match_id=match.id,
        game=match.game.id,
        seat=seat,
        players=shown_players(match),
        outcome=shown_outcome(match),
        review=match.game.review(recalled.hindsight) if seat == "all" and match.game.review else None,
        frames=[],
        next=None,
    )
    frames, following = paged(map(frame, moments), page.limit, match.version, beside=cover)
    return cover.model_copy(update={"frames": frames, "next": following})
