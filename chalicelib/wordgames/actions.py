"""What a player of any word game may ask for."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from chalicelib.sdk import Action, Offer, Omitted, Phrase, Reason, Refusal, ShortText, Talk
from chalicelib.sdk.reading import explained_by
from chalicelib.sdk.refusals import Unacceptable
from chalicelib.sdk.typed_text import MAX_LENGTH, trimmed
from chalicelib.wordgames.counts import MAX_COUNT, split_count
from chalicelib.wordgames.words import CARDS, WordTable, card_named

Card = Annotated[int, Field(ge=0, lt=CARDS)]
_NOT_GIVEN: Any = object()

BAD_COUNT = Phrase(
    'It must be a whole number from 0 to 9, or "unlimited".', '0〜9の整数か "unlimited" を指定してください。'
)
NO_COUNT = Phrase(
    "Choose a count, or type one from 0 to 9 after the word, as in “animal 2”.",
    "枚数を選ぶか、「動物 2」のように0〜9の枚数を続けて書いてください。",
)
CARD_OR_WORD = Phrase(
    "Give either `card` or `word`, and not both.", "`card` か `word` のどちらか一方を指定してください。"
)

NO_CLUE_DUE = Reason("wrong_phase", "No clue is due now.", "いまはヒントを出すときではありません。")
NO_GUESS_DUE = Reason("wrong_phase", "There is no clue to answer now.", "いまは回答するときではありません。")
ALREADY_COVERED = Reason(
    "illegal_move",
    "That card is covered already. Choose another.",
    "そのカードはもうめくられています。別のカードを選んでください。",
)
NOT_ON_THE_BOARD = Reason("illegal_move", "“{word}” is not on the board.", "「{word}」は盤面にありません。")
GUESS_FIRST = Reason("illegal_move", "Guess at least once before you pass.", "パスする前に、1回は回答してください。")


class Clue(Action, prompt=True):
    """Gives a clue."""

    word: ShortText
    count: Annotated[Annotated[int, Field(ge=0, le=MAX_COUNT)] | Literal["unlimited"], explained_by(BAD_COUNT)] = Field(
        default_factory=lambda: _NOT_GIVEN, validate_default=True
    )
    """Left out, it is read from `word`, as in `動物三つ` or `3 animals`, or else it is the number of cards in `intent`."""
    intent: Annotated[list[Card] | None, Field(max_length=CARDS)] = None
    """The cards that you mean. Hidden until the review."""

    @model_validator(mode="before")
    @classmethod
    def _read_count(cls, given: object) -> object:
        if not isinstance(given, dict) or "count" in given:
            return given
        word, intent = given.get("word"), given.get("intent")
        if isinstance(word, str) and len(word) <= 2 * MAX_LENGTH and (counted := split_count(trimmed(word))):
            return given | {"word": counted.word, "count": counted.count_typed}
        if isinstance(intent, list) and intent:
            return given | {"count": min(len(set(map(str, intent[:CARDS]))), MAX_COUNT)}
        return given

    @field_validator("count", mode="before")
    @classmethod
    def _has_count(cls, count: object) -> object:
        if count is _NOT_GIVEN:
            raise Unacceptable(NO_COUNT)
        return count

    @property
    def meant(self) -> tuple[int, ...] | None:
        return None if self.intent is None else tuple(dict.fromkeys(self.intent))


class Guess(Action):
    """Guesses a card. Give its number as `card`, or leave that out and give its `word`."""

    card: Annotated[Card | None, Omitted] = None
    word: Annotated[ShortText | None, Omitted] = None

    @model_validator(mode="after")
    def _names_one_card(self) -> Self:
        if (self.card is None) == (self.word is None):
            raise Unacceptable(CARD_OR_WORD)
        return self

    def as_offered(self, table: WordTable) -> Self:
        card = card_named(self.word, [card.word for card in table.cards]) if self.word else None
        return self if card is None else type(self)(card=card)


class Pass(Action):
    """Ends the turn, after at least one guess."""


class Suggest(Talk):
    """Points at a card without guessing it. `null` withdraws the suggestion."""

    card: Card | None


CLUE_PROMPT = Clue.prompt(
    word={"type": "string", "minLength": 1, "maxLength": MAX_LENGTH},
    count={"anyOf": [{"type": "integer", "minimum": 0, "maximum": MAX_COUNT}, {"const": "unlimited"}]},
)


def why_not_open(action: Guess | Suggest | Pass) -> Refusal:
    """Words the refusal of a guesser whose turn it is."""
    if isinstance(action, Pass):
        return GUESS_FIRST()
    return NOT_ON_THE_BOARD(word=action.word) if isinstance(action, Guess) and action.word else ALREADY_COVERED()


def guessing(cards: Sequence[int], *, may_pass: bool, may_suggest: bool = True) -> Iterator[Offer]:
    """The offers to somebody who may guess these cards."""
    yield from (_guess(card=card) for card in cards)
    if may_pass:
        yield Pass()
    if may_suggest:
        yield from (_suggest(card=card) for card in (*cards, None))


# Building a guess and a suggestion for each of 25 cards anew would be most of a view.
_guess, _suggest = cache(Guess), cache(Suggest)
