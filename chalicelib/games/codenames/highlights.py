"""The story of a Codenames match: each turn in a sentence, and how the race stood after it."""

from collections.abc import Iterator

from chalicelib.games.codenames.events import (
    FOUND,
    OTHER,
    TEAM_NAMES,
    AgentCovered,
    ClueRuled,
    SealedClue,
    SealedGuess,
    TurnPassed,
)
from chalicelib.games.codenames.odds import chances
from chalicelib.games.codenames.state import State, evolve
from chalicelib.sdk import Highlight, Hindsight, Phrase
from chalicelib.wordgames.highlights import NO_CLUE, Stretch, answered, named_clue, quoted, stretches

FOR_A_TEAM = Phrase("{clue} for {team}", "{team}の{clue}")
FOUL = Phrase("{clue} was a foul, which cost the turn.", "{clue}は反則で、ターンを失いました。")
COVERED = Phrase("{word}, {what}, was covered without a guess.", "{what}{word}が、回答なしでめくられました。")

RACE = Phrase(
    "That left {team} with {ours} to find, and {rival} with {theirs}.",
    "残りは{team}が{ours}枚、{rival}が{theirs}枚です。",
)
LEVEL = Phrase("Both teams had {ours} to go.", "両チームとも、あと{ours}枚です。")
GIVEN_AWAY = Phrase(
    "That was {winner}'s last agent, so {winner} won.", "それが最後の1枚で、{winner}の勝ちが決まりました。"
)
WON = Phrase("With that, {winner} won.", "これで{winner}の勝ちが決まりました。")
WON_CLOSELY = Phrase(
    "With that, {winner} won, with the other team just one short.", "これで{winner}が1枚差で勝ちました。"
)
COMPLETE = Phrase("That completed the mission.", "これで任務成功です。")
FAILED = Phrase("With that, the mission failed.", "これで任務失敗です。")
ENEMY = Phrase("the enemy", "敵")


def highlights(hindsight: Hindsight) -> Iterator[Highlight]:
    for turn in stretches(hindsight, State(), evolve, chances, TurnPassed):
        guesses = turn.only(SealedGuess)
        miss = next((FOUND[guess.identity] for _, guess in guesses if guess.identity != guess.team), None)
        # A cover was foreseen when it fell due, so it is news only if it ends the match.
        if turn.before.phase != "cover" or turn.outcome:
            yield turn.highlight(_what_happened(turn, miss, hindsight).then(_standing(turn)), guesses, bool(miss))


def _what_happened(turn: Stretch[State], miss: Phrase | None, hindsight: Hindsight) -> Phrase:
    team, words = turn.before.turn, turn.before.words
    for _, cover in turn.only(AgentCovered):
        return COVERED.fill(word=quoted(words, [cover.card]), what=FOUND[team])
    for version, given in turn.only(SealedClue):
        clue = named_clue(hindsight, version, given)
        clue = clue if turn.before.mode == "coop" else FOR_A_TEAM.fill(clue=clue, team=TEAM_NAMES[team])
        if any(ruled.ruling != "stood" for _, ruled in turn.only(ClueRuled)):
            return FOUL.fill(clue=clue)
        return answered(hindsight, words, clue, given, turn.only(SealedGuess), miss)
    return NO_CLUE


def _standing(turn: Stretch[State]) -> Phrase:
    state, team, outcome = turn.after, turn.before.turn, turn.outcome
    left = {str(side): len(state.uncovered(side)) for side in OTHER}
    if outcome is None:
        rival = ENEMY if state.mode == "coop" else TEAM_NAMES[OTHER[team]]
        said = LEVEL if left["red"] == left["blue"] and state.mode != "coop" else RACE
        return said.fill(team=TEAM_NAMES[team], ours=left[team], rival=rival, theirs=left[OTHER[team]])
    if state.mode == "coop":
        return COMPLETE if outcome.winners else FAILED
    said = WON_CLOSELY if outcome.reason != "assassin" and sum(left.values()) == 1 else WON
    said = GIVEN_AWAY if outcome.reason != "assassin" and outcome.winner != team else said
    return said.fill(winner=TEAM_NAMES[team if outcome.winner == team else OTHER[team]])
