"""What a player of any word game may ask for."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from chalicelib.sdk.models import Action, BoundedPrompt, Move, Offer, Omitted
from chalicelib.sdk.phrases import Phrase
from chalicelib.sdk.reading import explained_by
from chalicelib.sdk.refusals import Unacceptable
from chalicelib.sdk.typed_text import MAX_LENGTH, ShortText
from chalicelib.wordgames.refusals import NOT_ON_THE_BOARD
from chalicelib.wordgames.spelling import card_named
from chalicelib.wordgames.stored import CARDS, Word

Card = Annotated[int, Field(ge=0, lt=CARDS)]
MAX_COUNT = 9
CLUE_FIELDS: dict[str, dict[str, Any]] = {
    "word": {"type": "string", "minLength": 1, "maxLength": MAX_LENGTH},
    "count": {"anyOf": [{"type": "integer", "minimum": 0, "maximum": MAX_COUNT}, {"const": "unlimited"}]},
}

BAD_COUNT = Phrase(
    'It must be a whole number from 0 to 9, or "unlimited".', '0〜9の整数か "unlimited" を指定してください。'
)
CARD_OR_WORD = Phrase(
    "Give either `card` or `word`, and not both.", "`card` か `word` のどちらか一方を指定してください。"
)


class Clue(Move):
    """Gives a clue."""

    type: Literal["clue"] = "clue"
    word: ShortText
    count: Annotated[Annotated[int, Field(ge=0, le=MAX_COUNT)] | Literal["unlimited"], explained_by(BAD_COUNT)]
    intent: Annotated[list[Card] | None, Field(max_length=CARDS)] = None
    """The cards that you mean. Hidden until the review."""

    @property
    def meant(self) -> tuple[int, ...] | None:
        return None if self.intent is None else tuple(dict.fromkeys(self.intent))


class Guess(Move):
    """Guesses a card, by its number or by its word."""

    type: Literal["guess"] = "guess"
    card: Annotated[Card | None, Omitted] = None
    word: Annotated[ShortText | None, Omitted] = None

    @model_validator(mode="after")
    def _names_one_card(self) -> Self:
        if (self.card is None) == (self.word is None):
            raise Unacceptable(CARD_OR_WORD)
        return self

    def card_among(self, board: Sequence[Word]) -> int:
        card = card_named(self.word, [entry.word for entry in board]) if self.word else self.card
        if card is None:
            raise NOT_ON_THE_BOARD(word=self.word)
        return card


class Pass(Move):
    """Ends the turn, after at least one guess."""

    type: Literal["pass"] = "pass"


class Suggest(Action):
    """Points at a card without guessing it. `null` withdraws the suggestion."""

    type: Literal["suggest"] = "suggest"
    card: Card | None


class CluePrompt(BoundedPrompt):
    type: Literal["clue"] = "clue"
    needs: tuple[str, ...] = ("word", "count")


def guessing(cards: Sequence[int], *, may_pass: bool, may_suggest: bool = True) -> Iterator[Offer]:
    """The offers to somebody who may guess these cards."""
    yield from (_guess(card=card) for card in cards)
    if may_pass:
        yield Pass()
    if may_suggest:
        yield from (_suggest(card=card) for card in (*cards, None))


# Building a guess and a suggestion for each of 25 cards anew would be most of a view.
_guess, _suggest = cache(Guess), cache(Suggest)
