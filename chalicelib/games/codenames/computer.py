"""A computer at a Codenames table: when it acts, what it plays from what its seat sees, and its second opinions."""

from collections.abc import Iterable, Sequence
from random import Random

from chalicelib.games.codenames import view
from chalicelib.games.codenames.actions import Cover, Stand
from chalicelib.games.codenames.events import OTHER, Identity, SealedClue, Team
from chalicelib.games.codenames.state import State, evolve
from chalicelib.games.codenames.view import CodenamesKey, CodenamesTable, PastClue, waiting_for
from chalicelib.sdk import Company, Computer, Event, PlayerId, Sight
from chalicelib.wordgames.actions import Clue, Guess, Pass, Suggest
from chalicelib.wordgames.computer import when_to_wait
from chalicelib.wordgames.computer.caveat import caveat, remark
from chalicelib.wordgames.computer.clues import GiversBoard, Hint, give_clue
from chalicelib.wordgames.computer.guesses import HeardClue, choose_guess, hunches
from chalicelib.wordgames.computer.lexicon import Lexicon, lexicon_for
from chalicelib.wordgames.computer.second_opinion import WordAnalysis, second_opinions
from chalicelib.wordgames.dealing import with_notes
from chalicelib.wordgames.options import WordOptions
from chalicelib.wordgames.words import PackLanguage, Word

BYSTANDER, OPPONENT, DEFEAT = 0.2, 1.1, 10.0
"""What a wrong guess costs, in agents."""
PACE = 2
"""The agents that a team finds in a usual turn."""


def due(company: Company[CodenamesTable]) -> PlayerId | None:
    # The dice only break ties, so any will do for asking whether it would guess.
    return when_to_wait.due(
        company, waiting_for(company.table), lambda: guess_for(company.table, Random(0)) is not None
    )


def may_nudge(company: Company[CodenamesTable], person: PlayerId) -> bool:
    return when_to_wait.may_nudge(company, waiting_for(company.table), person)


def choose(sight: Sight[CodenamesTable, CodenamesKey], rng: Random) -> Clue | Suggest | Guess | Pass | Stand | Cover:
    table = sight.company.table
    if table.phase == "guess":
        return when_to_wait.as_guesser(sight.company, waiting_for(table), sight.you, guess_for(table, rng))
    assert sight.secret is not None
    match table.phase:
        case "clue":
            words = with_notes([card.word for card in table.cards], sight.options)
            return clue_for(table, sight.secret.key, words, rng, sight.options.language).as_action()
        case "challenge":
            return Stand()
        case "cover":
            return Cover(card=cover_for(table, sight.secret.key))


def analysis(story: Iterable[tuple[int, Event]], options: WordOptions) -> WordAnalysis:
    def instead(state: State, clue: SealedClue, rng: Random) -> Hint:
        return clue_for(view.table(state), state.key, state.words, rng, options.language)

    return second_opinions(story, State(), evolve, SealedClue, instead)


def clue_for(
    table: CodenamesTable, key: Sequence[Identity], words: Sequence[Word], rng: Random, language: PackLanguage = "en"
) -> Hint:
    """`words` are the board's, with the notes that the referee will hold the clue to."""
    showing, them = _uncovered(table), OTHER[table.turn]
    costs = {"bystander": BYSTANDER, "assassin": DEFEAT, them: DEFEAT if _is_last_turn(table) else OPPONENT}
    board = GiversBoard(
        showing={card: words[card] for card in showing},
        agents=[card for card in showing if key[card] == table.turn],
        costs={card: costs[key[card]] for card in showing if key[card] != table.turn},
        said=[clue.word for clue in table.clues],
        daring=_daring(table),
        is_last=_is_last_turn(table),
        language=language,
    )
    return give_clue(lexicon_of(table), board, rng)


def guess_for(table: CodenamesTable, rng: Random) -> int | None:
    """Picks a card, or `None` to pass."""
    heard = [_heard(table, clue) for clue in table.clues if clue.team == table.turn]
    theirs = [clue.word for clue in table.clues if clue.team != table.turn and clue.count != 0]
    ranked = hunches(lexicon_of(table), _uncovered(table), heard, rng, theirs)
    is_last = _is_last_turn(table)
    # In `coop` the enemy never misses, so a pass in the last turn loses.
    may_pass = bool(table.clues[-1].guesses) and not (is_last and table.mode == "coop")
    return choose_guess(ranked, may_pass, daring=1 if is_last else _daring(table))


def cover_for(table: CodenamesTable, key: Sequence[Identity]) -> int:
    """Picks the computer's own agent that is hardest to pair, or in `coop` the enemy's agent that is most in the
    way."""
    lexicon, showing = lexicon_of(table), _uncovered(table)
    ours: Team = OTHER[table.turn] if table.mode == "coop" else table.turn

    def closeness(card: int) -> float:
        agents = (word for other, word in showing.items() if key[other] == ours and other != card)
        return max((lexicon.pull(showing[card], agent) for agent in agents), default=0)

    return (max if table.mode == "coop" else min)((card for card in showing if key[card] == table.turn), key=closeness)


def lexicon_of(table: CodenamesTable) -> Lexicon:
    return lexicon_for([card.word for card in table.cards])


def _is_last_turn(table: CodenamesTable) -> bool:
    """Whether the opponents have one agent left, and so will most likely win in their next turn."""
    return table.teams[OTHER[table.turn]].left == 1


def _daring(table: CodenamesTable) -> float:
    """How far the team is from finishing at its usual pace before the other does."""
    ours, theirs = table.teams[table.turn].left, table.teams[OTHER[table.turn]].left
    turns_left = theirs if table.mode == "coop" else -(-theirs // PACE)
    return min(1, max(0, ours / turns_left - PACE) / PACE)


def _heard(table: CodenamesTable, clue: PastClue) -> HeardClue:
    guessed = (table.cards[card] for card in clue.guesses)
    return HeardClue(clue.word, clue.count, tuple(card.word for card in guessed if card.identity == clue.team))


def _uncovered(table: CodenamesTable) -> dict[int, str]:
    return {number: card.word for number, card in enumerate(table.cards) if card.identity is None}


COMPUTER = Computer(due=due, may_nudge=may_nudge, choose=choose, remark=remark, analyse=analysis, caveat=caveat)
