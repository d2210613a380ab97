"""The pieces of Duet, and what happens to them."""

from typing import Any, Literal

from chalicelib.sdk import Event, Outcome, Phrase, PlayerId, Witness
from chalicelib.wordgames.events import (
    ANY,
    CLUE_GIVEN,
    GUESSED,
    SEAT_CHOSEN,
    CardSuggested,
    GuessingStopped,
    SealedWords,
    clue_text,
    penalty,
)
from chalicelib.wordgames.words import Count, Rule, WordTable

Side = Literal["a", "b"]
Identity = Literal["agent", "bystander", "assassin"]
Key = tuple[Identity, ...]
Winner = Literal["players", "enemy"]
Cause = Literal["agents_found", "assassin", "time"]

OTHER: dict[Side, Side] = {"a": "b", "b": "a"}
SIDES: dict[Side, Phrase] = {"a": Phrase("Side A", "Aサイド"), "b": Phrase("Side B", "Bサイド")}
FOUND: dict[Identity, Phrase] = {
    "agent": Phrase("an agent", "エージェント"),
    "bystander": Phrase("a bystander", "一般市民"),
    "assassin": Phrase("an assassin", "暗殺者"),
}


def side_name(side: Side | None) -> Phrase:
    return SIDES[side] if side else ANY


class SideChosen(Event, stored="duet.side_chosen"):
    """A player chose a side in the lobby. `null` means either."""

    player: PlayerId
    side: Side | None

    def tell(self, witness: Witness[Any]) -> Phrase:
        return SEAT_CHOSEN.fill(who=witness.who(self.player), seat=side_name(self.side))


class SidesFormed(Event, stored="duet.sides_formed"):
    """The sides were fixed. `a` and `b` are their players."""

    sentence = Phrase("The sides were formed.", "サイドが決まりました。")
    a: tuple[PlayerId, ...]
    b: tuple[PlayerId, ...]


class SideJoined(Event, stored="duet.side_joined"):
    """A latecomer joined a side."""

    player: PlayerId
    side: Side

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("{who} is on {side}.", "{who}は{side}です。")
        return said.fill(who=witness.who(self.player), side=SIDES[self.side])


class SealedBoard(SealedWords, stored="duet.board_dealt", hidden=True):
    keys: dict[Side, Key]
    """For each side, the identity of each of the 25 cards."""


class TurnBegan(Event, stored="duet.turn_began", ends_step=True, ends_nudge=True):
    """A turn began, or with `turns_left` 0 sudden death. Without a `giver`, either side may give its clue."""

    giver: Side | None
    turns_left: int

    def tell(self, witness: Witness[Any]) -> Phrase:
        if not self.turns_left:
            return Phrase("No turns are left, so it is sudden death.", "ターンがなくなり、サドンデスに入りました。")
        if self.giver is None:
            return Phrase("Turns left: {left}.", "残り{left}ターンです。").fill(left=self.turns_left)
        said = Phrase("{side} gives a clue (turns left: {left}).", "{side}がヒントを出します（残り{left}ターン）。")
        return said.fill(side=SIDES[self.giver], left=self.turns_left)


# Clients take it that a `clue_given` or a `card_guessed` has a `team`, so Duet's have other public types.
class DuetClueGiven(Event, stored="duet.clue_given", ends_step=True, ends_nudge=True):
    """A player gave a clue for the agents of their side's key."""

    by: PlayerId
    side: Side
    word: str
    count: Count

    def tell(self, witness: Witness[Any]) -> Phrase:
        return CLUE_GIVEN.fill(who=witness.who(self.by), clue=clue_text(self.word, self.count))


class SealedClue(DuetClueGiven, hidden=True):
    intent: tuple[int, ...] | None
    """The cards that its giver meant."""


class CluePenalised(Event, stored="duet.clue_penalised"):
    """The clue broke `rule`. It stands, and costs a turn unless this is the last."""

    rule: Rule
    board_word: str | None
    turns_left: int

    def tell(self, witness: Witness[Any]) -> Phrase:
        cost = Phrase("A foul{near} (turns left: {left})", "反則{near}で残り{left}ターン")
        return penalty(cost, self.rule, self.board_word, left=self.turns_left)


class Suggested(CardSuggested, stored="duet.card_suggested", hidden=True):
    pass


class DuetCardGuessed(Event, ends_step=True, ends_nudge=True):
    """A player of `side` guessed a card. `identity` is what it is on the other side's key."""

    by: PlayerId
    side: Side
    card: int
    identity: Identity

    def tell(self, witness: Witness[WordTable]) -> Phrase:
        word = witness.table.cards[self.card].word
        return GUESSED.fill(who=witness.who(self.by), word=word, found=FOUND[self.identity])


class CardGuessed(DuetCardGuessed, stored="duet.card_guessed", hidden=True, keeps_clock=True):
    pass


class CardRisked(DuetCardGuessed, stored="duet.card_risked", hidden=True):
    """The guess was made in sudden death, where it answers no clue."""


class KeyDone(Event, stored="duet.key_done"):
    """The nine agents of this side's key are all found."""

    side: Side

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("The agents of {side}'s key are all found.", "{side}のキーのエージェントは全員見つかりました。")
        return said.fill(side=SIDES[self.side])


class Passed(GuessingStopped, stored="duet.guessing_stopped", hidden=True):
    pass


class DuetOutcome(Outcome, stored="duet.ended"):
    """The `players` won by `agents_found`, or the `enemy` won by `assassin` or `time`."""

    winner: Winner
    reason: Cause


DuetEvent = (
    SideChosen
    | SidesFormed
    | SideJoined
    | SealedBoard
    | TurnBegan
    | SealedClue
    | CluePenalised
    | Suggested
    | CardGuessed
    | CardRisked
    | KeyDone
    | Passed
    | DuetOutcome
)
