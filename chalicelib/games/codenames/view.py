"""What Codenames shows, and to whom."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from chalicelib.games.codenames import actions
from chalicelib.games.codenames.actions import Challenge, Concede, Cover, Sit, Stand
from chalicelib.games.codenames.events import (
    OTHER,
    TEAM_NAMES,
    TEAMS,
    CodenamesOutcome,
    Identity,
    Mode,
    Phase,
    Role,
    Ruling,
    Team,
)
from chalicelib.games.codenames.state import State, evolve
from chalicelib.sdk import Ending, Hindsight, Offer, Phrase, PlayerId, Reason, Refusal, Shown
from chalicelib.wordgames.actions import (
    CLUE_PROMPT,
    NO_CLUE_DUE,
    NO_GUESS_DUE,
    Clue,
    Guess,
    Pass,
    Suggest,
    guessing,
    why_not_open,
)
from chalicelib.wordgames.events import MISSION_COMPLETE, MISSION_FAILED, reviewed
from chalicelib.wordgames.words import Count


class CodenamesSeat(Shown):
    team: Team | None
    """`null` is any team in the lobby, and both teams in play."""
    role: Role | None


class BoardCard(Shown):
    word: str
    identity: Identity | None
    """`null` until the card is covered."""


class Side(Shown):
    spymaster: PlayerId | None
    """It is `null` for the enemy in `coop`."""
    operatives: tuple[PlayerId, ...]
    left: int
    """Agents not yet covered."""


class Sides(Shown):
    red: Side
    blue: Side

    def __getitem__(self, team: Team) -> Side:
        return self.red if team == "red" else self.blue


class CurrentClue(Shown):
    word: str
    count: Count
    guesses_left: int | None
    """`null` when there is no cap."""


class PastClue(Shown):
    team: Team
    word: str
    count: Count
    guesses: tuple[int, ...]
    ruling: Ruling | None


class CodenamesTable(Shown):
    mode: Mode
    cards: list[BoardCard]
    """The cards, row by row."""
    teams: Sides
    turn: Team
    """The team whose turn it is. In `cover`, it is the team whose agent is covered."""
    phase: Phase
    clue: CurrentClue | None
    clues: list[PastClue]
    suggestions: dict[PlayerId, int]


class CodenamesKey(Shown):
    key: tuple[Identity, ...]
    """What each card is."""


class ReviewedClue(Shown):
    version: int
    team: Team
    word: str
    count: Count
    by: PlayerId
    name: str
    """The name of whoever held that seat then."""
    intent: tuple[int, ...] | None
    """The cards that its giver said they meant."""
    guesses: tuple[int, ...]
    ruling: Ruling | None
    """`conceded` and `penalised` are fouls."""


class CodenamesReview(Shown):
    clues: list[ReviewedClue]


def seat_of(state: State, player: PlayerId) -> CodenamesSeat | None:
    if teams := state.teams_of(player):
        role: Role = "spymaster" if state.is_spymaster(player) else "operative"
        return CodenamesSeat(team=teams[0] if len(teams) == 1 else None, role=role)
    choice = state.choices.get(player)
    return CodenamesSeat(team=choice.team, role=choice.role) if choice and (choice.team or choice.role) else None


def table(state: State) -> CodenamesTable:
    def side(team: Team) -> Side:
        crew = state.crews[team]
        return Side(spymaster=crew.spymaster, operatives=crew.operatives, left=len(state.uncovered(team)))

    now = state.attempts[-1] if state.phase in ("guess", "challenge") else None
    return CodenamesTable(
        mode=state.mode,
        cards=[
            _card(word=entry.word, identity=state.key[card] if card in state.covered else None)
            for card, entry in enumerate(state.words)
        ],
        teams=Sides(red=side("red"), blue=side("blue")),
        turn=state.turn,
        phase=state.phase,
        clue=CurrentClue(word=now.clue.word, count=now.clue.count, guesses_left=now.guesses_left) if now else None,
        clues=[
            PastClue(team=clue.team, word=clue.word, count=clue.count, guesses=guesses, ruling=ruling)
            for clue, _, guesses, ruling in state.attempts
        ],
        suggestions=dict(state.suggestions),
    )


def secret(state: State, player: PlayerId) -> CodenamesKey | None:
    return CodenamesKey(key=state.key) if state.is_spymaster(player) else None


def reveal(state: State) -> CodenamesKey:
    return CodenamesKey(key=state.key)


def review(story: Hindsight) -> CodenamesReview:
    return CodenamesReview(clues=reviewed(ReviewedClue, story, State(), evolve))


def waiting_for(table: CodenamesTable) -> Sequence[PlayerId]:
    on_turn, other = table.teams[table.turn], table.teams[OTHER[table.turn]]
    if table.phase == "guess":
        return on_turn.operatives
    # The enemy in `coop` has no spymaster: the players' own takes its turn.
    spymaster = on_turn.spymaster or other.spymaster
    return [spymaster] if spymaster else []


def challenger(table: CodenamesTable) -> PlayerId | None:
    """Who may challenge the present clue, if anybody."""
    if table.phase != "guess" or table.clues[-1].guesses or table.clues[-1].ruling:
        return None
    opponent = table.teams[OTHER[table.turn]].spymaster
    return None if opponent == table.teams[table.turn].spymaster else opponent


def offers(table: CodenamesTable, secret: CodenamesKey | None, player: PlayerId) -> Iterator[Offer]:
    if player == challenger(table):
        yield Challenge()
    if player not in waiting_for(table):
        return
    uncovered = [number for number, card in enumerate(table.cards) if card.identity is None]
    match table.phase:
        case "clue":
            yield CLUE_PROMPT
        case "guess":
            yield from guessing(uncovered, may_pass=bool(table.clues[-1].guesses))
        case "challenge":
            yield from (Concede(), Stand())
        case "cover":
            yield from (Cover(card=card) for card in uncovered if secret and secret.key[card] == table.turn)
            if table.mode != "coop":
                yield Cover(card=None)


def why_silent(table: CodenamesTable, player: PlayerId) -> Reason | None:
    return actions.SILENT_SPYMASTER if any(table.teams[team].spymaster == player for team in TEAMS) else None


def why_not(table: CodenamesTable, player: PlayerId, action: actions.CodenamesAction) -> Refusal:
    match action:
        case Challenge():
            return actions.NOT_THE_OPPONENT() if challenger(table) else actions.NOTHING_TO_CHALLENGE()
        case Clue() if table.phase != "clue":
            return NO_CLUE_DUE()
        case Concede() | Stand() if table.phase != "challenge":
            return actions.NO_CHALLENGE_OPEN()
        case Cover() if table.phase != "cover":
            return actions.NO_COVER_DUE()
        case Cover() if player in waiting_for(table):
            return actions.COVER_IS_DUE() if action.card is None else actions.NOT_THAT_AGENT()
        case Guess() | Suggest() | Pass() if table.phase != "guess":
            return NO_GUESS_DUE()
        case Guess() | Suggest() | Pass():
            return why_not_open(action) if player in waiting_for(table) else actions.NOT_AN_OPERATIVE()
    return actions.NOT_THE_SPYMASTER()


def lobby_offers(seats: Mapping[PlayerId, CodenamesSeat | None], player: PlayerId) -> Iterator[Offer]:
    taken = {seat.team for who, seat in seats.items() if who != player and seat and seat.role == "spymaster"}
    roles: tuple[Role | None, ...] = ("spymaster", "operative", None)
    for team in (*OTHER, None):
        yield from (Sit(team=team, role=role) for role in roles if not (team and role == "spymaster" and team in taken))


def ending(outcome: CodenamesOutcome, table: CodenamesTable) -> Ending:
    title = Phrase("{team} wins", "{team}の勝ち").fill(team=TEAM_NAMES[outcome.winner])
    reason = Phrase("Every {team} agent was found.", "{team}のエージェントが全員見つかりました。")
    if table.mode == "coop" and outcome.score is not None:
        title = MISSION_COMPLETE
    elif table.mode == "coop":
        title = MISSION_FAILED
        reason = Phrase("Every enemy agent was covered first.", "敵のエージェントが先に全員めくられました。")
    if outcome.reason == "assassin":
        reason = Phrase("{loser} guessed the assassin.", "{loser}が暗殺者を回答してしまいました。")
        reason = reason.fill(loser=TEAM_NAMES[OTHER[outcome.winner]])
    red, blue = ((table.teams[team].spymaster, *table.teams[team].operatives) for team in TEAMS)
    ended = Ending(title, reason.fill(team=TEAMS[outcome.winner]), neutral=[p for p in red if p and p in blue])
    if outcome.score is None:
        return ended
    scores = Phrase(
        "Enemy agents left: {left} (the English rules' score; more is better). "
        "Covered: {score} (the Japanese rules'; fewer is better).",
        "めくった敵は{score}枚（日本語版のスコア・少ないほど好成績）、残った敵は{left}枚（英語版のスコア・多いほど好成績）です。",
    )
    return ended._replace(note=scores.fill(left=outcome.enemy_left, score=outcome.score))


# A move changes one card. Building all 25 again would be much of a view.
_card = lru_cache(maxsize=1024)(BoardCard)
