"""Codenames twice more: once with the same models, and once with its own under the same names and types."""

from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Literal

from chalicelib.games.codenames import actions, events, view
from chalicelib.sdk import Phrase, Shown
from chalicelib.sdk.models import by_type
from chalicelib.wiring import GAMES
from chalicelib.wordgames import actions as word_actions

CODENAMES = GAMES["codenames"]


class Sit(actions.Sit):
    side: Literal["north", "south"] | None = None

    def as_offered(self, table):
        return Sit(team=self.team, role=self.role)


class Clue(word_actions.Clue):
    whispered: bool = False


class ClueGiven(events.ClueGiven, stored="codenames.clue_given"):
    loudness: int = 3


class SealedClue(ClueGiven, events.SealedClue, hidden=True):
    pass


class BoardCard(Shown):
    """The name of a part of Codenames' table."""

    corner: int


class CodenamesReview(view.CodenamesReview):
    best: BoardCard | None = None


def with_own(union, *models):
    return reduce(or_, (by_type(union) | by_type(reduce(or_, models))).values())


def lobby_offers(seats, player):
    return (Sit(team=sit.team, role=sit.role) for sit in view.lobby_offers(seats, player))


def review(story) -> CodenamesReview:
    return CodenamesReview.of(CODENAMES.review(story))


TWIN = replace(CODENAMES, id="twin", title=Phrase("Twin", "ふたご"))
COUSIN = replace(
    CODENAMES,
    id="cousin",
    title=Phrase("Cousin", "いとこ"),
    actions=with_own(CODENAMES.actions, Sit, Clue),
    events=with_own(CODENAMES.events, SealedClue),
    computer=None,
    seating=replace(CODENAMES.seating, action=Sit, offers=lobby_offers),
    review=review,
)
WITH_NAMESAKES = {**GAMES, TWIN.id: TWIN, COUSIN.id: COUSIN}
