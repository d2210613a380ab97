"""What the word games draw alike in a chat."""

from collections.abc import Iterator, Sequence
from typing import Any

from chalicelib.sdk.chat import Button, ChatView, Grid, Prompt, Row, Text, Tile
from chalicelib.wordgames.chat import CLUE, PASS
from chalicelib.wordgames.events import clue_text
from chalicelib.wordgames.words import WordClue, WordTable

WIDTH = 5
CLUES_SHOWN = 8


def grid(tiles: Sequence[Tile]) -> Grid:
    return Grid([Row(tiles[start : start + WIDTH]) for start in range(0, len(tiles), WIDTH)])


def on_key(tile: Tile, *, covered: bool, fade_covered: bool) -> Tile:
    """In play the cards that are left stand out, and at the end those that were found."""
    return tile._replace(caption=f"✓{tile.caption}" if covered else tile.caption, faded=covered == fade_covered)


def call_to_clue(view: ChatView[Any]) -> str:
    who, sample = view.who(*view.awaited_people), view.how_to_type(CLUE)
    return view.say(
        f"{who}, send a clue and its count.\nLike this: {sample}",
        f"{who}、ヒントと枚数を送ってください。\n例：{sample}",
    )


def call_to_guess(view: ChatView[Any]) -> str:
    who = view.who(*view.awaited_people)
    return view.say(f"{who}, tap a card.", f"{who}、カードをタップしてください。")


def running_clue(view: ChatView[Any], clue: WordClue) -> str:
    return view.say("Clue: ", "ヒント：") + clue_text(clue.word, clue.count).say(view.language)


def past_clues(view: ChatView[Any], clues: Sequence[WordClue]) -> Iterator[Text]:
    if said := view.listed(clue_text(clue.word, clue.count).say(view.language) for clue in clues[-CLUES_SHOWN:]):
        yield Text(view.say("Clues: ", "これまでのヒント：") + said, "note")


def suggestions(view: ChatView[Any], table: WordTable) -> Iterator[Text]:
    for player, card in table.suggestions.items():
        who, word = view.who(player), table.cards[card].word
        yield Text(view.say(f"💡 {who} suggests “{word}”.", f"💡 {who}の提案：「{word}」"), "note")


def clue_or_pass(view: ChatView[Any], table: WordTable) -> Iterator[Button | Prompt]:
    if table.phase == "clue" and view.awaited_people:
        yield Prompt(view.say("Give a clue", "ヒントを出す"), CLUE.verb.say(view.language))
    elif table.phase == "guess" and table.clues[-1].guesses:
        yield view.button(PASS)
