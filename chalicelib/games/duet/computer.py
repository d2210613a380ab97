"""A computer at a Duet table: when it acts, what it plays from the table and its own key, and its second opinions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import log
from random import Random

from chalicelib.games.duet import view
from chalicelib.games.duet.events import OTHER, Identity, Key, SealedClue, Side
from chalicelib.games.duet.rules import OVERLAP
from chalicelib.games.duet.state import State, evolve
from chalicelib.games.duet.view import DuetKey, DuetTable, awaited_sides, open_to, showing, side_of, waiting_for
from chalicelib.sdk import Action, Company, Computer, Event, PlayerId, Sight
from chalicelib.wordgames.actions import Guess
from chalicelib.wordgames.computer import when_to_wait
from chalicelib.wordgames.computer.caveat import caveat, remark
from chalicelib.wordgames.computer.clues import GiversBoard, Hint, give_clue
from chalicelib.wordgames.computer.guesses import HeardClue, choose_guess, hunches
from chalicelib.wordgames.computer.lexicon import lexicon_for
from chalicelib.wordgames.computer.second_opinion import WordAnalysis, second_opinions
from chalicelib.wordgames.dealing import with_notes
from chalicelib.wordgames.options import WordOptions
from chalicelib.wordgames.words import PackLanguage, Word

COSTS: dict[Identity, float] = {"bystander": 0.2, "assassin": 10.0}
"""What a wrong guess costs, counted in agents."""
DREAD = 3.0
"""How much pull a card would need to make up for certainly being an assassin."""


def due(company: Company[DuetTable]) -> PlayerId | None:
    table = company.table
    if table.phase == "sudden_death" and not company.nudged:
        return None
    # Where both sides may move, a nudge is for the side that has nobody to move for it.
    sides = sorted(
        awaited_sides(table), key=lambda side: when_to_wait.is_beside_a_person(company, table.sides[side].players)
    )
    awaited = [player for side in sides for player in table.sides[side].players]
    # Whether it suggests is public, so it is decided without the key.
    return when_to_wait.due(company, awaited, lambda: guess_for(table, sides[0], None, Random(0)) is not None)


def may_nudge(company: Company[DuetTable], person: PlayerId) -> bool:
    awaited = waiting_for(company.table)
    return when_to_wait.may_nudge(
        company, [*awaited, person] if company.table.phase == "sudden_death" else awaited, person
    )


def choose(sight: Sight[DuetTable, DuetKey], rng: Random) -> Action:
    assert sight.secret is not None
    company, table, key = sight.company, sight.company.table, sight.secret.key
    side, awaited = side_of(table, sight.you), waiting_for(table)
    match table.phase:
        case "clue":
            words = with_notes([card.word for card in table.cards], sight.options)
            return clue_for(table, side, key, words, rng, sight.options.language).as_action()
        case "guess":
            is_suggesting = when_to_wait.is_beside_a_person(company, awaited) and not company.nudged
            best = guess_for(table, side, key, rng, may_pass=not is_suggesting)
            return when_to_wait.as_guesser(company, awaited, sight.you, best)
        case "sudden_death":
            return Guess(card=guess_for(table, side, key, rng, may_pass=False))


def analysis(story: Iterable[tuple[int, Event]], options: WordOptions) -> WordAnalysis:
    def instead(state: State, clue: SealedClue, rng: Random) -> Hint:
        return clue_for(view.table(state), clue.side, state.keys[clue.side], state.words, rng, options.language)

    return second_opinions(story, State(), evolve, SealedClue, instead)


def clue_for(
    table: DuetTable, side: Side, key: Key, words: Sequence[Word], rng: Random, language: PackLanguage = "en"
) -> Hint:
    cards = open_to(table, OTHER[side])
    board = GiversBoard(
        showing={card: words[card] for card in showing(table)},
        agents=[card for card in cards if key[card] == "agent"],
        costs={card: COSTS[key[card]] for card in cards if key[card] != "agent"},
        said=[clue.word for clue in table.clues],
        daring=_daring(table),
        is_last=_is_last_clue(table, side),
        language=language,
    )
    return give_clue(lexicon_for([word.word for word in words]), board, rng)


def guess_for(table: DuetTable, side: Side, key: Key | None, rng: Random, *, may_pass: bool = True) -> int | None:
    """Picks a card, or `None` to pass. Without a key, it goes by the clues alone."""
    words, cards = [card.word for card in table.cards], open_to(table, side)
    doubts = {}
    if key:
        chances = other_key(table, side, key)
        cards = [card for card in cards if chances[key[card]]["agent"]]
        usual = {own: DREAD * odds["assassin"] - log(odds["agent"]) for own, odds in chances.items() if odds["agent"]}
        doubts = {card: usual[key[card]] - min(usual.values()) for card in cards}
    heard = [
        HeardClue(
            clue.word,
            clue.count,
            tuple(words[card] for card in clue.guesses if side not in table.cards[card].missed_by),
        )
        for clue in table.clues
        if clue.side != side
    ]
    ranked = hunches(lexicon_for(words), {card: words[card] for card in cards}, heard, rng, doubts=doubts)
    # After a side's last clue, a pass only puts its guesses off until sudden death, where a miss costs more.
    more_clues = not _is_last_clue(table, OTHER[side])
    return choose_guess(ranked, may_pass and more_clues and bool(table.clues[-1].guesses), _daring(table))


def other_key(table: DuetTable, side: Side, key: Key) -> dict[Identity, dict[Identity, float]]:
    """For an untried card that is this on one's own key, the chance that it is that on the other side's."""
    unseen = {own: Counter(row) for own, row in OVERLAP.items()}
    guessed = {card for clue in table.clues if clue.side != side for card in clue.guesses}
    for number, card in enumerate(table.cards):
        if side in card.missed_by:
            unseen[key[number]]["bystander"] -= 1
        # One of its own agents that the other side found says nothing of their key.
        elif card.found and (number in guessed or key[number] != "agent"):
            unseen[key[number]]["agent"] -= 1
    return {own: {theirs: left / row.total() for theirs, left in row.items()} for own, row in unseen.items()}


def _is_last_clue(table: DuetTable, giver: Side) -> bool:
    """The sides take turns, until one of them is done."""
    return table.turns_left <= (1 if table.sides[OTHER[giver]].done else 2)


def _daring(table: DuetTable) -> float:
    """Daring is 0 while one agent a turn will do, and 1 once two are needed."""
    return min(1, max(0, table.agents_left / max(table.turns_left, 1) - 1))


COMPUTER = Computer(due=due, may_nudge=may_nudge, choose=choose, remark=remark, analyse=analysis, caveat=caveat)
