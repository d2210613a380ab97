"""The next step, for each state of a room and each way into it."""

from datetime import timedelta

import pytest

from chalicelib.matches.features.seats import Newcomer
from chalicelib.rooms.log import RoomItem
from chalicelib.rooms.steps import AppendToMatch, AppendToRoom, GoToMatch, OpenMatch, Seated, Supplies, Visit, next_step
from chalicelib.sdk import Refusal
from tests.support.room import Room

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


def lobby(room):
    pass


def playing(room):
    room.group.start()


def on_a_long_clock(room):
    room.group.act("p1", "configure", options={"turn_seconds": 86_400})
    room.group.start()


def over(room):
    room.group.act("p1", "abort")


def moved_on(room):
    over(room)
    room.knock("Cy").ok(201)


def rematched(room):
    over(room)
    room.group.call_rematch("p1").ok(201)


@pytest.fixture
def step(api):
    """Tells the step of a visitor who finds the room's first match in that state."""

    def tell(state, way, who, later=timedelta(), room_names="its own", found=None):
        room, wiring = Room(api, "timebomb", "Ann", "Ben"), api.wiring
        first = wiring.rooms.log.read(room.id)
        state(room)
        history, latest = wiring.journal.load(room.group.id), wiring.rooms.log.read(room.id)
        match, now = history.match, wiring.journal.clock() + later
        rooms = {
            "its own": first,
            "the next": latest,
            "a later one": latest.followed_by(None, match="LATER"),
            "none": latest._replace(item=RoomItem(match=None)),
        }
        newcomer = Newcomer(who, next((p.holder for p in match.players.values() if p.name == who), "stranger"))
        visit = {
            "link": Visit("link", newcomer),
            "abandon": Visit("link", newcomer, abandon=True),
            "new game": Visit("new_game", newcomer, after=match.id),
            "late new game": Visit("new_game", newcomer, after="EARLIER"),
            "rematch": Visit("rematch", newcomer, after=match.id),
            "in the rematch": Visit("rematch", newcomer, after="EARLIER"),
        }[way]
        supplies = Supplies(now, None, lambda: "NEW", lambda game: match.setup)
        try:
            return told(next_step(rooms[room_names], found or history, visit, supplies))
        except Refusal as refusal:
            return refusal.code

    return tell


def told(step):
    match step:
        case Seated(match, holder):
            return f"seat {match.player_of(holder)}"
        case AppendToMatch(_, commit):
            return " + ".join(event.type.removeprefix("match.") for event in commit.events)
        case AppendToRoom(room):
            return f"room item {room.version}"
        case OpenMatch(_, _, first):
            return "open with " + ", ".join(member.name for member in first.events[0].members)
        case GoToMatch():
            return "go to the next"
    return step


@pytest.mark.parametrize(
    ("state", "way", "who", "later", "expected"),
    [
        (lobby, "link", "Dee", MINUTE, "joined"),
        (lobby, "link", "Ben", MINUTE, "seat p2"),
        (lobby, "link", "BEN", MINUTE, "name_taken"),
        (lobby, "abandon", "Dee", DAY, "joined + host_changed"),
        (lobby, "new game", "Dee", HOUR - MINUTE, None),
        (lobby, "new game", "Dee", HOUR, "aborted + room_moved_on"),
        (lobby, "late new game", "Dee", DAY, None),
        (lobby, "late new game", "Ann", MINUTE, "seat p1"),
        (lobby, "rematch", "Ben", MINUTE, "wrong_phase"),
        (lobby, "in the rematch", "Ben", MINUTE, "seat p2"),
        (lobby, "in the rematch", "Dee", MINUTE, "joined"),
        (lobby, "in the rematch", "BEN", MINUTE, "not_seated"),
        (lobby, "in the rematch", "", MINUTE, "not_seated"),
        (playing, "link", "Dee", DAY, "wrong_phase"),
        (playing, "link", "Ben", DAY, "seat p2"),
        (playing, "abandon", "Dee", HOUR - MINUTE, "too_soon"),
        (playing, "abandon", "Ben", HOUR, "aborted + room_moved_on"),
        (playing, "new game", "Dee", HOUR - MINUTE, None),
        (playing, "new game", "Dee", HOUR, "aborted + room_moved_on"),
        (playing, "in the rematch", "Dee", MINUTE, "not_seated"),
        (on_a_long_clock, "abandon", "Dee", DAY + HOUR - MINUTE, "too_soon"),
        (on_a_long_clock, "abandon", "Dee", DAY + HOUR, "aborted + room_moved_on"),
        (on_a_long_clock, "new game", "Dee", DAY + HOUR - MINUTE, None),
        (on_a_long_clock, "new game", "Dee", DAY + HOUR, "aborted + room_moved_on"),
        (over, "link", "Ben", MINUTE, "room_moved_on"),
        (over, "new game", "Dee", MINUTE, "room_moved_on"),
        (over, "late new game", "Dee", MINUTE, None),
        (over, "rematch", "Ben", MINUTE, "rematch_opened"),
        (over, "rematch", "Dee", MINUTE, "token_revoked"),
    ],
)
def test_the_step_at_a_match_that_has_named_no_other(step, state, way, who, later, expected):
    assert step(state, way, who, later) == expected


@pytest.mark.parametrize("way", ["link", "new game", "rematch"])
@pytest.mark.parametrize(
    ("state", "room_names", "expected"),
    [
        (moved_on, "its own", "room item 2"),
        (moved_on, "the next", "open with Ben"),
        (moved_on, "a later one", "go to the next"),
        (moved_on, "none", "room_not_found"),
        (rematched, "its own", "room item 2"),
        (rematched, "the next", "open with Ann, Ben"),
    ],
)
def test_every_way_in_finishes_a_hand_over_alike(step, state, way, room_names, expected):
    assert step(state, way, "Ben", room_names=room_names) == expected


@pytest.mark.parametrize("way", ["link", "new game"])
@pytest.mark.parametrize(("found", "expected"), [("gone", "room item 2"), ("unopened", "open with Dee")])
def test_a_room_without_a_match_names_one_and_opens_it(step, way, found, expected):
    assert step(lobby, way, "Dee", found=found) == expected
