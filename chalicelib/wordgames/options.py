"""The options that all word games have, and what their rulebooks say of the referee."""

from typing import Annotated, Any

from chalicelib.sdk import Limit, Option, Options, Paragraph, Phrase, TurnSeconds
from chalicelib.wordgames.list_shapes import ListedWord
from chalicelib.wordgames.lists import WordList
from chalicelib.wordgames.lists.limits import check_lists
from chalicelib.wordgames.words import ClueCheck, PackLanguage, Word

WORD_LISTS = Limit(
    20,
    "This match has been given {most} word lists, which is the most.",
    "単語リストの変更は1試合につき{most}回までです。",
)
PACK = Option(
    Phrase("Word pack", "単語パック"),
    Phrase("The language of the built-in words.", "カードに使う単語の言語です。"),
    {
        "ja": Phrase("Japanese", "日本語"),
        "en": Phrase("English", "英語"),
        "ko": Phrase("Korean", "韓国語"),
        "zh": Phrase("Chinese", "中国語"),
        "es": Phrase("Spanish", "スペイン語"),
        "fr": Phrase("French", "フランス語"),
        "de": Phrase("German", "ドイツ語"),
        "pt": Phrase("Portuguese", "ポルトガル語"),
    },
)
OWN_PACK = Option(
    Phrase("Your own pack", "自作の単語パック"),
    Phrase("Replaces the pack. Needs 25 words.", "パックの代わりに使います。25語以上必要です。"),
    limit=WORD_LISTS,
)
MIXED_IN = Option(
    Phrase("Words to mix in", "まぜる単語"),
    Phrase("These are dealt first, and the pack fills the board.", "優先して配られ、足りない分はパックから補います。"),
    limit=WORD_LISTS,
)
CLUE_CHECK = Option(
    Phrase("A clue that breaks the rules", "反則のヒント"),
    Phrase("What the referee does. It may change during play.", "審判の対応です。試合中にも変えられます。"),
    {
        "refuse": Phrase("Is refused: try again", "出し直しにする"),
        "relaxed": Phrase("Is refused, but more leniently", "出し直しにする（判定ゆるめ）"),
        "penalise": Phrase("Is penalised", "ペナルティにする"),
        "off": Phrase("Is not checked", "チェックしない"),
    },
    in_play=True,
)


class WordOptions(Options):
    turn_seconds: TurnSeconds = None
    language: Annotated[PackLanguage, PACK] = "ja"
    """The language of the pack, and not of the pages. If it is left out, it is `ja` or `en`, by `Accept-Language`."""
    words: Annotated[WordList | None, OWN_PACK] = None
    extra_words: Annotated[WordList | None, MIXED_IN] = None
    clue_check: Annotated[ClueCheck, CLUE_CHECK] = "refuse"
    """A foul costs another try, the penalty, or nothing. `relaxed` is a laxer `refuse`."""

    def check(self) -> None:
        check_lists(self.words, self.extra_words)

    def in_full(self) -> dict[str, Any]:
        return dict(self) | {"words": _listed(self.words), "extra_words": _listed(self.extra_words)}


def _listed(words: tuple[Word, ...] | None) -> list[dict[str, Any]] | None:
    """A `Word` is stored, so the host is given only the fields that `ListedWord` names."""
    return None if words is None else [ListedWord.of(word).model_dump(mode="json") for word in words]


PHRASES = (
    Phrase("Good clue!", "いいヒント！"),
    Phrase("No idea…", "わからない…"),
    Phrase("One more?", "もう1枚いく？"),
    Phrase("Let's stop here", "ここでやめよう"),
)
REFEREE = [
    Paragraph(
        "A clue may not be a word that is showing, or its part, reading or translation. Nor may it be about spelling "
        "or position, or be a sentence.",
        "見えている単語そのものや、その一部・読み・訳語はヒントにできません。文字数や位置を示すヒント、文も反則です。",
    ),
    Paragraph(
        "The referee refuses a foul clue, and its giver tries again.",
        "反則のヒントは審判が止めるので、出し直してください。",
        {"clue_check": ("refuse", "relaxed")},
    ),
]
