"""The options that all word games have: how they are given, limited, shown and labelled."""

from collections.abc import Callable, Mapping
from typing import Self, TypeVar

from chalicelib.sdk.game import OptionRules
from chalicelib.sdk.models import OptionsInput, Shown
from chalicelib.sdk.phrases import Language, Phrase
from chalicelib.sdk.refusals import Limit
from chalicelib.sdk.wording import CLOCK, Label
from chalicelib.wordgames.lists import WordList, check_lists
from chalicelib.wordgames.stored import ClueCheck, WordOptions

OptionsT = TypeVar("OptionsT", bound=WordOptions)

WORD_LISTS = Limit(
    20,
    "This match has been given {most} word lists, which is the most.",
    "単語リストの変更は1試合につき{most}回までです。",
)
LABELS = {
    "turn_seconds": CLOCK,
    "language": Label(
        Phrase("Word pack", "単語パック"),
        Phrase("The language of the built-in words.", "カードに使う単語の言語です。"),
        {"ja": Phrase("Japanese", "日本語"), "en": Phrase("English", "英語")},
    ),
    "words": Label(
        Phrase("Your own pack", "自作の単語パック"),
        Phrase("Replaces the pack. Needs 25 words.", "パックの代わりに使います。25語以上必要です。"),
    ),
    "extra_words": Label(
        Phrase("Words to mix in", "まぜる単語"),
        Phrase(
            "These are dealt first, and the pack fills the board.", "優先して配られ、足りない分はパックから補います。"
        ),
    ),
    "clue_check": Label(
        Phrase("A clue that breaks the rules", "反則のヒント"),
        Phrase("What the referee does. It may change during play.", "審判の対応です。試合中にも変えられます。"),
        {
            "refuse": Phrase("Is refused: try again", "出し直しにする"),
            "relaxed": Phrase("Is refused, but more leniently", "出し直しにする（判定ゆるめ）"),
            "penalise": Phrase("Is penalised", "ペナルティにする"),
            "off": Phrase("Is not checked", "チェックしない"),
        },
    ),
}


class WordOptionsInput(OptionsInput):
    language: Language = "ja"
    """Picks the word pack. Left out, it follows `Accept-Language`."""
    words: WordList | None = None
    """Replaces the pack. Needs 25 different words."""
    extra_words: WordList | None = None
    """Dealt first; the rest of the board is filled up."""
    clue_check: ClueCheck = "refuse"
    """What a clue that breaks a rule costs: another try, the penalty, or nothing. `relaxed` is a laxer `refuse`."""


class ShownWordOptions(Shown):
    language: Language
    words: int | None
    """How many different words the list has."""
    extra_words: int | None
    clue_check: ClueCheck
    turn_seconds: int | None

    @classmethod
    def counting(cls, options: WordOptions) -> Self:
        words, extra_words = (None if words is None else len(words) for words in (options.words, options.extra_words))
        return cls.of(options, words=words, extra_words=extra_words)


def option_rules(
    given: type[WordOptionsInput], stored: type[OptionsT], show: Callable[[OptionsT], Shown]
) -> OptionRules[OptionsT]:
    return OptionRules(
        given=given,
        stored=stored,
        defaults=lambda language: stored(**dict(given.model_construct(language=language))),
        show=show,
        check=lambda options: check_lists(options.words, options.extra_words),
        limit_on=limit_on,
        in_play=("turn_seconds", "clue_check"),
    )


def limit_on(changes: Mapping[str, object]) -> Limit | None:
    return WORD_LISTS if any(changes.get(option) is not None for option in ("words", "extra_words")) else None
