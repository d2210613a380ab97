"""The story of a Duet match: each turn in a sentence, and what was left to do after it."""

from collections.abc import Iterator

from chalicelib.games.duet.events import FOUND, CluePenalised, DuetCardGuessed, SealedClue, TurnBegan
from chalicelib.games.duet.odds import chances
from chalicelib.games.duet.state import State, evolve
from chalicelib.sdk import Highlight, Hindsight, Phrase
from chalicelib.wordgames.highlights import NO_CLUE, Stretch, answered, guessers, named_clue, quoted, stretches

PENALISED = Phrase("{clue} (a foul)", "{clue}（反則）")
RISKED = Phrase("In sudden death, {who} found {words}.", "サドンデスで、{who}が{words}を当てました。")
FELL = Phrase("In sudden death, {who} guessed {words}, {what}.", "サドンデスで、{who}が選んだ{words}は{what}でした。")
TOO_LATE = Phrase("Time ran out in sudden death.", "サドンデスで時間切れになりました。")

TO_GO = Phrase("That left {agents} to find in {turns}.", "あと{agents}、残り{turns}です。")
NO_TURNS = Phrase("It went to sudden death, with {agents} to go.", "{agents}を残して、サドンデスに入りました。")
COMPLETE = Phrase("That completed the mission.", "これで任務成功です。")
FAILED = Phrase("The mission failed with {agents} still to find.", "あと{agents}のところで、任務失敗です。")


def highlights(hindsight: Hindsight) -> Iterator[Highlight]:
    for turn in stretches(hindsight, State(), evolve, chances, TurnBegan):
        guesses = turn.only(DuetCardGuessed)
        miss = next((FOUND[guess.identity] for _, guess in guesses if guess.identity != "agent"), None)
        yield turn.highlight(_what_happened(turn, miss, hindsight).then(_standing(turn)), guesses, bool(miss))


def _what_happened(turn: Stretch[State], miss: Phrase | None, hindsight: Hindsight) -> Phrase:
    words, guesses = turn.before.words, turn.only(DuetCardGuessed)
    for version, given in turn.only(SealedClue):
        clue = named_clue(hindsight, version, given)
        clue = PENALISED.fill(clue=clue) if turn.only(CluePenalised) else clue
        return answered(hindsight, words, clue, given, guesses, miss)
    if turn.outcome is None:
        return NO_CLUE
    told = guesses[-1:] if miss else guesses
    said = FELL if miss else RISKED if turn.outcome.winners else TOO_LATE
    return said.fill(who=guessers(hindsight, told), words=quoted(words, [guess.card for _, guess in told]), what=miss)


def _standing(turn: Stretch[State]) -> Phrase:
    agents, turns = turn.after.agents_left, turn.after.turns_left
    said = (FAILED if agents else COMPLETE) if turn.outcome else TO_GO if turns else NO_TURNS
    return said.fill(
        agents=Phrase(f"{agents} {'agents' if agents > 1 else 'agent'}", f"{agents}人"),
        turns=Phrase(f"{turns} {'turns' if turns > 1 else 'turn'}", f"{turns}ターン"),
    )
