"""For the story of any word game: its turns, what each did to the chances, and the words for a clue and its guesses."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from chalicelib.sdk import Event, Highlight, Hindsight, Outcome, Phrase, listed
from chalicelib.wordgames.events import clue_text
from chalicelib.wordgames.words import Word

StateT = TypeVar("StateT")
Versioned = tuple[int, Any]

ROUTINE = 0.2
"""Scales the weight of a turn that missed nothing and found one agent, or two without winning."""

CLUE = Phrase("{giver}'s clue {clue}", "{giver}のヒント{clue}")
FOUND = Phrase("On {clue}, {finders} found {found}.", "{clue}で、{finders}が{found}を当てました。")
FOUND_FEWER = Phrase(
    "On {clue}{meant}, {finders} found only {found}.", "{clue}{meant}で、{finders}が当てたのは{found}だけでした。"
)
MISSED = Phrase(
    "On {clue}{meant}, {misser} guessed {missed}, {what}.", "{clue}{meant}で、{misser}が選んだ{missed}は{what}でした。"
)
THEN_MISSED = Phrase(
    "On {clue}{meant}, {finders} found {found}, but then guessed {missed}, {what}.",
    "{clue}{meant}で、{finders}は{found}を当てたものの、次に選んだ{missed}は{what}でした。",
)
THEN_ANOTHER_MISSED = Phrase(
    "On {clue}{meant}, {finders} found {found}, but then {misser} guessed {missed}, {what}.",
    "{clue}{meant}で、{finders}が{found}を当てたものの、次に{misser}が選んだ{missed}は{what}でした。",
)
MEANT = Phrase(", meant for {words}", "（ねらいは{words}）")
UNMEANT = Phrase("{found} (the clue did not mean {words})", "{found}（{words}はこのヒントのねらいの外）")
UNANSWERED = Phrase("Time ran out on {clue}.", "{clue}には、回答がないまま時間切れになりました。")
NO_CLUE = Phrase("Time ran out before a clue was given.", "ヒントが出ないまま時間切れになりました。")


class Stretch(NamedTuple, Generic[StateT]):
    """A turn, from the state in which it began to the one in which the next began, or the match ended."""

    events: Sequence[Versioned]
    before: StateT
    after: StateT
    swing: float
    """What it added to the winner's chance."""
    outcome: Outcome | None

    def only(self, kind: type[Event]) -> list[Versioned]:
        return [(version, event) for version, event in self.events if isinstance(event, kind)]

    def highlight(self, text: Phrase, guesses: Sequence[Versioned], missed: bool) -> Highlight:
        """Stands at the turn's last guess, so that its board shows what the text tells."""
        if self.outcome and self.outcome.reason == "assassin":
            return Highlight(guesses[-1][0], text, 1)
        is_routine = 0 < len(guesses) < (2 if self.outcome else 3) and not missed
        version = (self.events if self.outcome or not guesses else guesses)[-1][0]
        return Highlight(version, text, self.swing * (ROUTINE if is_routine else 1))


def stretches(
    hindsight: Hindsight,
    state: StateT,
    evolve: Callable[[StateT, Any], StateT],
    chances: Callable[[StateT], Mapping[str, float]],
    begins_a_turn: type[Event],
) -> Iterator[Stretch[StateT]]:
    outcome = next(event for _, event in hindsight if isinstance(event, Outcome))
    began: StateT | None = None
    events: list[Versioned] = []
    for version, event in hindsight:
        state = evolve(state, event)
        events.append((version, event))
        if event is outcome or isinstance(event, begins_a_turn):
            if began:
                after = 1 if event is outcome else chances(state)[outcome.winner]
                swing = after - chances(began)[outcome.winner]
                yield Stretch(events, began, state, swing, outcome if event is outcome else None)
            began, events = state, []


def named_clue(hindsight: Hindsight, version: int, given: Any) -> Phrase:
    return CLUE.fill(giver=hindsight.who(version, given.by), clue=clue_text(given.word, given.count))


def answered(
    hindsight: Hindsight,
    words: Sequence[Word],
    clue: Phrase,
    given: Any,
    guesses: Sequence[Versioned],
    miss: Phrase | None,
) -> Phrase:
    """One sentence on a clue's guesses. `miss` says what the last one turned over, if that was wrong."""
    if not guesses:
        return UNANSWERED.fill(clue=clue)
    right = guesses[:-1] if miss else guesses
    cards = [guess.card for _, guess in right]
    finders, misser = guessers(hindsight, right), guessers(hindsight, guesses[-1:])
    found, unmeant = quoted(words, cards), [card for card in cards if given.intent and card not in given.intent]
    if miss:
        said = MISSED if not right else THEN_MISSED if misser == finders else THEN_ANOTHER_MISSED
    else:
        said = FOUND_FEWER if isinstance(given.count, int) and 2 * len(right) <= given.count else FOUND
    return said.fill(
        clue=clue,
        meant=MEANT.fill(words=quoted(words, given.intent)) if set(given.intent or ()) - set(cards) else "",
        finders=finders,
        found=UNMEANT.fill(found=found, words=quoted(words, unmeant)) if unmeant else found,
        misser=misser,
        missed=quoted(words, [guesses[-1][1].card]),
        what=miss,
    )


def guessers(hindsight: Hindsight, guesses: Sequence[Versioned]) -> Phrase:
    return listed(dict.fromkeys(hindsight.who(version, guess.by) for version, guess in guesses), conjoined=True)


def quoted(words: Sequence[Word], cards: Sequence[int]) -> Phrase:
    each = [Phrase(f"“{words[card].word}”", f"「{words[card].word}」") for card in cards]
    return Phrase(listed(each, conjoined=True).en, "".join(word.ja for word in each))
