"""What Codenames shows, and to whom."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal

from chalicelib.games.codenames.actions import Challenge, Concede, Cover, Sit, Stand
from chalicelib.games.codenames.events import (
    OTHER,
    CardGuessed,
    ClueGiven,
    ClueRuled,
    CodenamesOptions,
    Crew,
    Identity,
    Mode,
    Phase,
    Role,
    Ruling,
    Team,
)
from chalicelib.games.codenames.state import State
from chalicelib.sdk.game import Hindsight
from chalicelib.sdk.models import Offer, PlayerId, Shown
from chalicelib.wordgames.actions import CLUE_FIELDS, CluePrompt, guessing
from chalicelib.wordgames.options import ShownWordOptions
from chalicelib.wordgames.review import turns
from chalicelib.wordgames.stored import Count


class CodenamesShownOptions(ShownWordOptions):
    mode: Mode | Literal["auto"]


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
    """`null` for the enemy in `coop`."""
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
    """Row by row."""
    teams: Sides
    turn: Team
    """In `cover`, the team whose agent is covered."""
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
    """Of whoever held that seat then."""
    intent: tuple[int, ...] | None
    """The cards that its giver said they meant."""
    guesses: tuple[int, ...]
    ruling: Ruling | None
    """`conceded` and `penalised` are fouls."""


class CodenamesReview(Shown):
    clues: list[ReviewedClue]


def show_options(options: CodenamesOptions) -> CodenamesShownOptions:
    return CodenamesShownOptions.counting(options)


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
    clues = [
        ReviewedClue.of(
            turn.clue,
            version=turn.version,
            name=story.name_at(turn.version, turn.clue.by),
            guesses=tuple(guess.card for guess in turn.then(CardGuessed)),
            ruling=next((ruled.ruling for ruled in turn.then(ClueRuled)), None),
        )
        for turn in turns(story, ClueGiven)
    ]
    return CodenamesReview(clues=clues)


def waiting_for(table: CodenamesTable) -> Sequence[PlayerId]:
    return awaited(table.phase, table.teams[table.turn], table.teams[OTHER[table.turn]])


def awaited(phase: Phase, on_turn: Side | Crew, other: Side | Crew) -> Sequence[PlayerId]:
    if phase == "guess":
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
            yield CluePrompt(fields=CLUE_FIELDS)
        case "guess":
            yield from guessing(uncovered, may_pass=bool(table.clues[-1].guesses))
        case "challenge":
            yield from (Concede(), Stand())
        case "cover":
            yield from (Cover(card=card) for card in uncovered if secret and secret.key[card] == table.turn)
            if table.mode != "coop":
                yield Cover(card=None)


def lobby_offers(seats: Mapping[PlayerId, CodenamesSeat | None], player: PlayerId) -> Iterator[Offer]:
    taken = {seat.team for who, seat in seats.items() if who != player and seat and seat.role == "spymaster"}
    roles: tuple[Role | None, ...] = ("spymaster", "operative", None)
    for team in (*OTHER, None):
        yield from (Sit(team=team, role=role) for role in roles if not (team and role == "spymaster" and team in taken))


# A move changes one card. Building all 25 again would be much of a view.
_card = lru_cache(maxsize=1024)(BoardCard)
