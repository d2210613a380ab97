"""A match that is over, in hindsight: who was winning when, and the moments that made the result."""

from collections.abc import Iterable, Mapping

from chalicelib.matches.log.history import Moment
from chalicelib.matches.state import Match, Player
from chalicelib.sdk import Analysis, Event, Highlight, Hindsight, Phrase, PlayerId
from chalicelib.sdk.computer import Chances, StoryMoment
from chalicelib.sdk.models import Bilingual

MAX_MOMENTS = 5
SLIGHT = 0.1
"""A moment is left out if it weighs less than this share of the weightiest before the last."""
DIGITS = 4


class Recollection:
    """Gathers a log as it is read, without holding on to each version of the match."""

    def __init__(self) -> None:
        self._events: list[tuple[int, Event]] = []
        self._seated: dict[int, Mapping[PlayerId, Player]] = {}
        self.hindsight = Hindsight(self._events, lambda version, player: self._seated[version][player].name)

    def add(self, moment: Moment) -> None:
        self._seated[moment.after.version] = moment.after.players
        self._events += ((moment.after.version, event) for event in moment.commit.events)


def analysis(match: Match, log: Iterable[Moment]) -> Analysis:
    game, recalled = match.game, Recollection()
    chances: list[Chances] = []
    for moment in log:
        recalled.add(moment)
        then = moment.after
        is_a_move = then.step != moment.before.step or not moment.before.started
        if game.chances and then.status == "playing" and is_a_move:
            sides = {side: round(chance, DIGITS) for side, chance in game.chances(then.state).items()}
            chances.append(Chances(version=then.version, sides=sides))
        elif chances and then.ending and not moment.before.over:
            sides = dict.fromkeys(chances[-1].sides, 0.0) | {then.ending.winner: 1.0}
            chances.append(Chances(version=then.version, sides=sides))

    analyse = game.computer and game.computer().analyse
    judged = analyse(recalled.hindsight, match.setup.options) if analyse else Analysis()
    moments, turn = story(game.story(recalled.hindsight) if match.ending else ())
    return judged.model_copy(
        update={"game": game.id, "chances": tuple(chances), "story": moments, "turning_point": turn}
    )


def turning_point(match: Match, log: Iterable[Moment]) -> StoryMoment | None:
    """Gives the analysis's turning point, at a small part of its cost."""
    recalled = Recollection()
    for moment in log:
        recalled.add(moment)
    return story(match.game.story(recalled.hindsight) if match.ending else ())[1]


def story(highlights: Iterable[Highlight]) -> tuple[tuple[StoryMoment, ...], StoryMoment | None]:
    """Chooses the moments to tell, and the turning point. Of two that weigh the same, the later one counts."""
    found = sorted(highlights, key=lambda highlight: highlight.version)
    if not found:
        return (), None
    turn = max(reversed(found), key=lambda highlight: highlight.weight)
    others = sorted(found, key=lambda highlight: -abs(highlight.weight))
    least = SLIGHT * max((abs(highlight.weight) for highlight in found[:-1]), default=0)
    # Of moments that read the same, only the first in this order is told.
    worded: dict[Phrase, Highlight] = {}
    for highlight in (turn, found[-1], *(other for other in others if abs(other.weight) >= least)):
        worded.setdefault(highlight.text, highlight)
    chosen = list(worded.values())[:MAX_MOMENTS]
    return tuple(_shown(highlight) for highlight in found if highlight in chosen), _shown(turn)


def _shown(highlight: Highlight) -> StoryMoment:
    return StoryMoment(version=highlight.version, text=Bilingual.of(highlight.text))
