"""The pieces of Codenames, and what happens to them."""

from typing import Any, Literal

from chalicelib.sdk import Event, Outcome, Phrase, PlayerId, Shown, Stored, Witness, listed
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

Team = Literal["red", "blue"]
Identity = Literal["red", "blue", "bystander", "assassin"]
Role = Literal["spymaster", "operative"]
Mode = Literal["teams", "coop", "shared_spymaster", "shared_operative"]
Phase = Literal["clue", "guess", "challenge", "cover"]
Ruling = Literal["stood", "conceded", "penalised"]
Cause = Literal["agents_found", "assassin"]

OTHER: dict[Team, Team] = {"red": "blue", "blue": "red"}
TEAMS: dict[Team, Phrase] = {"red": Phrase("red", "赤"), "blue": Phrase("blue", "青")}
TEAM_NAMES: dict[Team, Phrase] = {"red": Phrase("Red", "赤チーム"), "blue": Phrase("Blue", "青チーム")}
ROLES: dict[Role, Phrase] = {
    "spymaster": Phrase("spymaster", "スパイマスター"),
    "operative": Phrase("operative", "諜報員"),
}
IDENTITIES: dict[Identity, Phrase] = {
    "red": Phrase("Red", "赤"),
    "blue": Phrase("Blue", "青"),
    "bystander": Phrase("Bystander", "一般市民"),
    "assassin": Phrase("Assassin", "暗殺者"),
}
FOUND: dict[Identity, Phrase] = {
    "red": Phrase("a red agent", "赤のエージェント"),
    "blue": Phrase("a blue agent", "青のエージェント"),
    "bystander": Phrase("a bystander", "一般市民"),
    "assassin": Phrase("the assassin", "暗殺者"),
}


def seat_name(team: Team | None, role: Role | None) -> Phrase:
    chosen = [phrase for phrase in (team and TEAMS[team], role and ROLES[role]) if phrase] or [ANY]
    return Phrase(" ".join(phrase.en for phrase in chosen), "・".join(phrase.ja for phrase in chosen))


class SeatChosen(Event, stored="codenames.seat_chosen"):
    """A player chose a seat in the lobby. `null` means any."""

    player: PlayerId
    team: Team | None
    role: Role | None

    def tell(self, witness: Witness[Any]) -> Phrase:
        seat = TEAM_NAMES[self.team] if self.team and not self.role else seat_name(self.team, self.role)
        return SEAT_CHOSEN.fill(who=witness.who(self.player), seat=seat)


class Lineup(Shown):
    spymaster: PlayerId | None
    operatives: tuple[PlayerId, ...]


class TeamsFormed(Event):
    """The seats were fixed."""

    sentence = Phrase("The teams were formed.", "チームが決まりました。")
    mode: Mode
    red: Lineup
    blue: Lineup


class Crew(Stored):
    """The players of one team."""

    spymaster: PlayerId | None
    operatives: tuple[PlayerId, ...]


class CrewsFormed(Event, stored="codenames.teams_formed", hidden=True):
    """The seats were fixed, in the mode that is played, which is never `auto`."""

    mode: Mode
    crews: dict[Team, Crew]

    def public(self) -> TeamsFormed:
        return TeamsFormed(mode=self.mode, red=Lineup.of(self.crews["red"]), blue=Lineup.of(self.crews["blue"]))


class OperativeJoined(Event, stored="codenames.operative_joined"):
    """A latecomer became an operative of these teams."""

    player: PlayerId
    teams: tuple[Team, ...]

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("{who} guesses for {teams}.", "{who}は{teams}の諜報員です。")
        return said.fill(who=witness.who(self.player), teams=listed(TEAM_NAMES[team] for team in self.teams))


class SealedBoard(SealedWords, stored="codenames.board_dealt", hidden=True):
    key: tuple[Identity, ...]
    """The identity of each of the 25 cards."""


class TurnPassed(Event, stored="codenames.turn_passed", ends_step=True, ends_nudge=True):
    """A team's turn began, with a clue or with a cover."""

    to: Team
    phase: Literal["clue", "cover"]

    def tell(self, witness: Witness[Any]) -> Phrase:
        if witness.table.teams[self.to].spymaster is None:
            return Phrase("It is the enemy's turn.", "敵のターンです。")
        return Phrase("It is {team}'s turn.", "{team}のターンです。").fill(team=TEAM_NAMES[self.to])


class ClueGiven(Event, stored="codenames.clue_given", ends_step=True, ends_nudge=True):
    """A spymaster gave a clue."""

    by: PlayerId
    team: Team
    word: str
    count: Count

    def tell(self, witness: Witness[Any]) -> Phrase:
        return CLUE_GIVEN.fill(who=witness.who(self.by), clue=clue_text(self.word, self.count))


class SealedClue(ClueGiven, hidden=True):
    guesses_left: int | None
    intent: tuple[int, ...] | None
    """The cards that its giver meant."""


class ClueChallenged(Event, stored="codenames.clue_challenged", ends_step=True):
    """The opposing spymaster challenged the clue. Guessing waits for the ruling."""

    sentence = Phrase("{by} challenged the clue.", "{by}がヒントに異議を出しました。")
    by: PlayerId


class ClueRuled(Event, stored="codenames.clue_ruled", ends_step=True):
    """The clue stood, was conceded, or was penalised by the referee for breaking `rule`."""

    ruling: Ruling
    rule: Rule | None = None
    board_word: str | None = None

    def tell(self, witness: Witness[Any]) -> Phrase:
        if self.ruling == "stood":
            return Phrase("The clue stands.", "ヒントはそのまま有効です。")
        if self.rule is None:
            return Phrase(
                "The challenge was conceded, so the turn is lost.", "異議が認められ、ペナルティでターン終了です。"
            )
        return penalty(Phrase("A foul{near} loses the turn", "反則{near}でターン終了"), self.rule, self.board_word)


class Suggested(CardSuggested, stored="codenames.card_suggested", hidden=True):
    pass


class CardGuessed(Event, stored="codenames.card_guessed", ends_step=True, keeps_clock=True, ends_nudge=True):
    """An operative guessed for `team`, and the card was covered with its identity."""

    by: PlayerId
    team: Team
    card: int
    identity: Identity

    def tell(self, witness: Witness[WordTable]) -> Phrase:
        word = witness.table.cards[self.card].word
        return GUESSED.fill(who=witness.who(self.by), word=word, found=FOUND[self.identity])


class SealedGuess(CardGuessed, hidden=True):
    guesses_left: int | None


class Passed(GuessingStopped, stored="codenames.guessing_stopped", hidden=True):
    pass


class AgentCovered(Event, stored="codenames.agent_covered"):
    """An agent of `team` was covered without a guess: after a penalty, or on the enemy's turn in `coop`."""

    card: int
    team: Team

    def tell(self, witness: Witness[WordTable]) -> Phrase:
        said = Phrase("“{word}”, {found}, was covered.", "{found}「{word}」がめくられました。")
        return said.fill(word=witness.table.cards[self.card].word, found=FOUND[self.team])


class CoverDeclined(Event, stored="codenames.cover_declined"):
    """`team` let its penalty cover go."""

    team: Team

    def tell(self, witness: Witness[Any]) -> Phrase:
        return Phrase("{team} covered nothing.", "{team}はめくらずに進めます。").fill(team=TEAM_NAMES[self.team])


class CodenamesOutcome(Outcome, stored="codenames.ended"):
    """A team's last agent, or the assassin, was covered."""

    winner: Team
    reason: Cause
    score: int | None = None
    """After a win in `coop`, this is the number of enemy agents covered, as the Japanese rules count."""
    enemy_left: int | None = None
    """After a win in `coop`, this is the number of enemy agents not covered, as the English rules count."""


CodenamesEvent = (
    SeatChosen
    | CrewsFormed
    | OperativeJoined
    | SealedBoard
    | TurnPassed
    | SealedClue
    | ClueChallenged
    | ClueRuled
    | Suggested
    | SealedGuess
    | Passed
    | AgentCovered
    | CoverDeclined
    | CodenamesOutcome
)
