"""Codenames twice more: once with the same models, and once with its own under the same names and types."""

from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Literal

from chalicelib.games.codenames import actions, public, view
from chalicelib.sdk.models import Shown, by_type
from chalicelib.sdk.phrases import Phrase
from chalicelib.wiring import GAMES
from chalicelib.wordgames import actions as word_actions

CODENAMES = GAMES["codenames"]


class Sit(actions.Sit):
    side: Literal["north", "south"] | None = None


class Clue(word_actions.Clue):
    whispered: bool = False


class CluePrompt(word_actions.CluePrompt):
    may_whisper: bool = True


class ClueGiven(public.ClueGiven):
    loudness: int = 3


class BoardCard(Shown):
    """The name of a part of Codenames' table."""

    corner: int


class CodenamesReview(view.CodenamesReview):
    best: BoardCard | None = None


def with_own(union, *models):
    return reduce(or_, (by_type(union) | by_type(reduce(or_, models))).values())


def renamed_to(game, id, title):
    return replace(game, id=id, text=replace(game.text, title=title))


def publish(event):
    told = CODENAMES.views.publish(event)
    return ClueGiven(**dict(told)) if told.type == "clue_given" else told


def review(story) -> CodenamesReview:
    return CodenamesReview.of(CODENAMES.views.review(story))


TWIN = renamed_to(CODENAMES, "twin", Phrase("Twin", "ふたご"))
COUSIN = replace(
    renamed_to(CODENAMES, "cousin", Phrase("Cousin", "いとこ")),
    rules=replace(CODENAMES.rules, actions=with_own(CODENAMES.rules.actions, Sit, Clue)),
    computer=None,
    seating=replace(CODENAMES.seating, actions=(Sit,)),
    views=replace(
        CODENAMES.views,
        prompts=(CluePrompt,),
        events=with_own(CODENAMES.views.events, ClueGiven),
        publish=publish,
        review=review,
    ),
)
WITH_NAMESAKES = {**GAMES, TWIN.id: TWIN, COUSIN.id: COUSIN}
