"""The events that all word games have, and the words in which they tell their own."""

from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from chalicelib.sdk import Ending, Event, Phrase, PlayerId, Witness
from chalicelib.wordgames.referee.fouls import foul
from chalicelib.wordgames.words import Count, Rule, Word, WordTable

ClueT = TypeVar("ClueT", bound=Event)
EventT = TypeVar("EventT", bound=Event)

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


def penalty(cost: Phrase, rule: Rule, board_word: str | None) -> Phrase:
    """`cost` says what the foul costs, with `{near}` for the word that it came too near."""
    near = Phrase(" (“{word}”)", "（{word}）").fill(word=board_word) if board_word else ""
    return Ending(cost.fill(near=near), foul(rule, "").detail).sentence


class Turn(NamedTuple, Generic[ClueT]):
    """A clue of a finished match, for the review."""

    version: int
    clue: ClueT
    sequel: list[Event]
    """What happened until the next clue."""

    def then(self, kind: type[EventT]) -> list[EventT]:
        return [event for event in self.sequel if isinstance(event, kind)]


def turns(story: Iterable[tuple[int, Event]], clue: type[ClueT]) -> list[Turn[ClueT]]:
    found: list[Turn[ClueT]] = []
    for version, event in story:
        if isinstance(event, clue):
            found.append(Turn(version, event, []))
        elif found:
            found[-1].sequel.append(event)
    return found
