"""What the word games draw alike."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from chalicelib.sdk import Button, Grid, Row, Text, Tile, Viewer
from chalicelib.wordgames.actions import Clue, Pass
from chalicelib.wordgames.events import clue_text
from chalicelib.wordgames.words import WordClue, WordTable

WIDTH = 5
CLUES_SHOWN = 8


def grid(tiles: Sequence[Tile], *, private: bool = False) -> Grid:
    return Grid([Row(tiles[start : start + WIDTH]) for start in range(0, len(tiles), WIDTH)], private)


def on_key(tile: Tile, *, covered: bool, fade_covered: bool) -> Tile:
    """In play the cards that are left stand out, and at the end those that were found."""
    return replace(tile, caption=f"✓{tile.caption}" if covered else tile.caption, faded=covered == fade_covered)


def call_to_clue(view: Viewer[WordTable]) -> str:
    who = view.who(*view.waiting_for)
    return view.say(f"{who}, send a clue and its count.", f"{who}、ヒントと枚数を送ってください。")


def call_to_guess(view: Viewer[WordTable]) -> str:
    who = view.who(*view.waiting_for)
    return view.say(f"{who}, tap a card.", f"{who}、カードをタップしてください。")


def running_clue(view: Viewer[WordTable], clue: WordClue) -> str:
    return view.say("Clue: ", "ヒント：") + view.read(clue_text(clue.word, clue.count))


def past_clues(view: Viewer[WordTable], clues: Sequence[WordClue]) -> Iterator[Text]:
    if said := view.listed(view.read(clue_text(clue.word, clue.count)) for clue in clues[-CLUES_SHOWN:]):
        yield Text(view.say("Clues: ", "これまでのヒント：") + said, "note")


def suggestions(view: Viewer[WordTable]) -> Iterator[Text]:
    for player, card in view.table.suggestions.items():
        who, word = view.who(player), view.table.cards[card].word
        yield Text(view.say(f"💡 {who} suggests “{word}”.", f"💡 {who}の提案：「{word}」"), "note")


def clue_and_pass(view: Viewer[WordTable]) -> list[Button]:
    labels = {"word": view.say("Clue", "ヒント"), "count": view.say("Count", "枚数")}
    return [
        Button(view.say("Give a clue", "ヒントを出す"), view.offer(Clue), True, labels),
        Button(view.say("Pass", "パス"), view.offer(Pass())),
    ]
