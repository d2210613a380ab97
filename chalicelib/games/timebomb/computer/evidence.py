"""What the whole table has seen, round by round. Seats go by their place at the table."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from chalicelib.games.timebomb.events import OTA, TIME_CALLED, Claimed, WireCut, WiresDealt
from chalicelib.games.timebomb.view import TimeBombTable
from chalicelib.sdk import Event

Story = Literal["kept", "changed", "caught"]
"""What became of a seat's earlier claims in a round. One that is `caught` was replaced after the cuts disproved it."""


class Statement(NamedTuple):
    """A claim, and how things stood when it was made."""

    defuse: int
    boom: bool
    down: int
    found: int
    to_find: int


class Seat(NamedTuple):
    down: int
    """Wires that lie face down."""
    found: int = 0
    """Defuse wires cut here in this round."""
    blown: bool = False
    said: Statement | None = None
    story: Story = "kept"

    @property
    def owed(self) -> int:
        """Defuse wires that were claimed and have not turned up. It is negative when too many have."""
        return self.said.defuse - (self.found - self.said.found) if self.said else 0

    @property
    def warns(self) -> bool:
        return self.said is not None and self.said.boom


class ChosenCut(NamedTuple):
    """A cut that a player chose, with the seats as they were just before."""

    by: int
    target: int
    handed_by: int | None
    """Who made the cut before it in this round."""
    seats: tuple[Seat, ...]


class Round(NamedTuple):
    number: int
    to_find: int
    """Defuse wires that still lie face down."""
    seats: tuple[Seat, ...]
    choices: tuple[ChosenCut, ...] = ()

    def with_seat(self, place: int, seat: Seat) -> "Round":
        return self._replace(seats=(*self.seats[:place], seat, *self.seats[place + 1 :]))


def rounds(table: TimeBombTable, events: Iterable[Event]) -> tuple[Round, ...]:
    """Each round as it ended, and the last as it stands."""
    places = {seat: place for place, seat in enumerate(table.hands)}
    seen: list[Round] = []
    handed_by, by_clock = None, False
    for event in events:
        match event:
            case WiresDealt():
                to_find = seen[-1].to_find if seen else table.to_defuse
                seen.append(Round(event.round, to_find, (Seat(event.hand_size),) * len(places)))
                handed_by = None
            case Claimed():
                seen[-1] = _after_claim(seen[-1], places[event.player], event)
            case WireCut():
                now = seen[-1]
                # The clock and Ota-san cut at random, which says nothing about a role.
                if not by_clock and event.by != OTA:
                    choice = ChosenCut(places[event.by], places[event.target], handed_by, now.seats)
                    now = now._replace(choices=(*now.choices, choice))
                seen[-1] = _after_cut(now, places[event.target], event)
                handed_by = places[event.by]
        by_clock = event.type == TIME_CALLED
    return tuple(seen)


def _after_claim(now: Round, place: int, claim: Claimed) -> Round:
    seat = now.seats[place]
    if seat.said:
        # Saying the same again, less what was cut since, is no new evidence.
        if (claim.defuse, claim.boom) == (seat.owed, seat.warns):
            return now
        disproved = not 0 <= seat.owed <= seat.down - seat.warns
        seat = seat._replace(story="caught" if disproved or seat.story == "caught" else "changed")
    return now.with_seat(
        place, seat._replace(said=Statement(claim.defuse, claim.boom, seat.down, seat.found, now.to_find))
    )


def _after_cut(now: Round, place: int, cut: WireCut) -> Round:
    seat, found = now.seats[place], int(cut.wire == "defuse")
    seat = seat._replace(down=seat.down - 1, found=seat.found + found, blown=cut.wire == "boom")
    return now.with_seat(place, seat)._replace(to_find=now.to_find - found)
