"""The events that all word games have, and the words in which they tell their own."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from chalicelib.sdk import Ending, Event, Hindsight, Phrase, PlayerId, Shown, Witness
from chalicelib.wordgames.referee.fouls import foul
from chalicelib.wordgames.words import Count, Rule, Word, WordTable

ShownT = TypeVar("ShownT", bound=Shown)

ANY = Phrase("any", "おまかせ")
UNLIMITED = Phrase("unlimited", "無制限")
MISSION_COMPLETE, MISSION_FAILED = Phrase("Mission complete", "任務成功"), Phrase("Mission failed", "任務失敗")

SEAT_CHOSEN = Phrase("{who} chose a seat: {seat}.", "{who}が「{seat}」を選びました。")
CLUE_GIVEN = Phrase("{who}'s clue is {clue}.", "{who}のヒントは{clue}です。")
GUESSED = Phrase("{who} guessed “{word}”: {found}.", "{who}が回答した「{word}」は{found}でした。")


class BoardDealt(Event):
    """The words were laid out, row by row."""

    sentence = Phrase("The 25 words were laid out.", "25枚の単語が並びました。")
    words: list[str]


class SealedWords(Event, hidden=True):
    """The words were laid out row by row, and their identities were dealt."""

    words: tuple[Word, ...]
    """The 25 words. The table sees them without their notes."""
    afresh: bool
    """The unused words ran out, so the group's memory begins anew with these."""

    def public(self) -> BoardDealt:
        return BoardDealt(words=[entry.word for entry in self.words])


class CardSuggested(Event):
    """A guesser pointed at a card, or with `null` stopped pointing."""

    player: PlayerId
    card: int | None

    def tell(self, witness: Witness[WordTable]) -> Phrase:
        who = witness.who(self.player)
        if self.card is None:
            return Phrase("{who} withdrew a suggestion.", "{who}が提案を取り消しました。").fill(who=who)
        said = Phrase("{who} suggests “{word}”.", "{who}が「{word}」を提案しました。")
        return said.fill(who=who, word=witness.table.cards[self.card].word)

    def among(self, suggestions: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
        """The suggestions that stand after this one."""
        if self.card is None:
            return {who: card for who, card in suggestions.items() if who != self.player}
        return {**suggestions, self.player: self.card}


class GuessingStopped(Event, ends_step=True):
    """A guesser passed."""

    sentence = Phrase("{by} passed.", "{by}がパスしました。")
    by: PlayerId


def clue_text(word: str, count: Count) -> Phrase:
    said = Phrase("“{word}” {count}", "「{word}」{count}")
    return said.fill(word=word, count=UNLIMITED if count == "unlimited" else Phrase(str(count), f"{count}枚"))


def penalty(cost: Phrase, rule: Rule, board_word: str | None, **facts: object) -> Phrase:
    """`cost` says what the foul costs, with `{near}` for the word that it came too near."""
    near = Phrase(" (“{word}”)", "（{word}）").fill(word=board_word) if board_word else ""
    return Ending(cost.fill(near=near, **facts), foul(rule, "").detail).sentence


def reviewed(shown: type[ShownT], story: Hindsight, state: Any, evolve: Callable[[Any, Any], Any]) -> list[ShownT]:
    """Shows each clue of a finished match with what came of it, which the game's state keeps as `attempts`."""
    given_at: dict[int, int] = {}
    for version, event in story:
        state = evolve(state, event)
        given_at.setdefault(len(state.attempts), version)
    clues = []
    for number, attempt in enumerate(state.attempts, 1):
        version, name = given_at[number], story.name_at(given_at[number], attempt.clue.by)
        clues.append(shown.of(attempt.clue, version=version, name=name, guesses=attempt.guesses, ruling=attempt.ruling))
    return clues
