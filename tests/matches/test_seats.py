import pytest

from chalicelib.games.timebomb.actions import Claim
from chalicelib.matches.features.handover import Admit, Decline, SealedHandover
from chalicelib.matches.features.hosting import Aborted
from chalicelib.matches.features.lobby import Kick, Leave, Start
from chalicelib.matches.features.seat_requests import RequestDeclined, SealedRequest, request
from chalicelib.matches.features.seats import Left
from naisho.testing.scene import NOON, Scene, after, joined, newcomer

HOST, HOLDER, BYSTANDER = "p1", "p2", "p3"


def asked(replaces, name="heir", request="r1"):
    guard = after(30) if replaces else None
    holder = f"holder of {name}"
    return SealedRequest(
        request=request, name=name, holder=holder, chat_user=None, replaces=replaces, admit_after=guard
    )


def handed_over(player, name="heir"):
    return SealedHandover(player=player, name=name, holder=f"holder of {name}", chat_user=None, request="r1")


def asking(replaces, name="heir"):
    return lambda match: request(match, newcomer(name), replaces, NOON)


def in_play(game, players=3):
    scene = Scene(game, players)
    scene.play(HOST, Start())
    return scene


@pytest.fixture
def table():
    return in_play("timebomb")


def test_a_request_for_a_seat_is_guarded_for_thirty_seconds(table):
    table.when_asked(asking(HOLDER))
    table.then(asked(HOLDER))


def test_a_request_may_keep_the_seats_name_but_not_take_anothers(table):
    table.when_asked(asking(HOLDER, "name of p2")).then(asked(HOLDER, "name of p2"))
    table.when_asked(asking(HOLDER, "name of p3")).then_refused("name_taken")


@pytest.mark.parametrize("seat", ["p9", "ota", ""])
def test_only_a_players_seat_can_be_asked_for(seat):
    in_play("timebomb", 2).when_asked(asking(seat)).then_refused("illegal_move")


def test_in_the_lobby_a_seat_can_be_asked_for_but_a_latecomer_just_joins():
    lobby = Scene("timebomb", 2)
    lobby.when_asked(asking(HOLDER)).then(asked(HOLDER))
    lobby.when_asked(asking(None)).then_refused("wrong_phase")


def test_requests_end_with_the_match(table):
    table.given(asked(HOLDER), Aborted())
    table.when_asked(asking(HOLDER)).then_refused("wrong_phase")
    table.when(HOLDER, Admit(request="r1")).then_refused("wrong_phase")


def test_the_holder_admits_at_once(table):
    table.given(asked(HOLDER))
    table.when(HOLDER, Admit(request="r1"))
    table.then(handed_over(HOLDER))


@pytest.mark.parametrize(("seat", "answerer"), [(HOLDER, HOST), (HOST, BYSTANDER)])
def test_the_host_or_for_the_hosts_seat_anybody_declines_at_once_but_admits_after_the_guard(table, seat, answerer):
    table.given(asked(seat))
    table.when(answerer, Decline(request="r1")).then(RequestDeclined(request="r1"))
    table.when(answerer, Admit(request="r1"), at=after(29.999)).then_refused("too_soon")
    table.when(answerer, Admit(request="r1"), at=after(30)).then(handed_over(seat))
    assert table.offered(answerer) >= {"admit", "decline"}


@pytest.mark.parametrize("answer", [Admit(request="r1"), Decline(request="r1")])
@pytest.mark.parametrize("seat", [HOLDER, None])
def test_other_players_have_no_say_about_a_latecomer_or_a_holder_who_plays_on(table, seat, answer):
    table.given(asked(seat))
    table.play(HOLDER, Claim(defuse=0, boom=False))
    table.when(BYSTANDER, answer, at=after(60)).then_refused("host_only")
    assert not table.offered(BYSTANDER) & {"admit", "decline"}


def test_only_a_chat_player_hands_over_their_own_seat():
    lobby = Scene("timebomb", 1).given(joined(HOLDER, chat_user="hash"), asked(HOLDER))
    lobby.when(HOST, Admit(request="r1"), at=after(3600)).then_refused("not_your_turn")
    lobby.when(HOLDER, Admit(request="r1")).then(handed_over(HOLDER))


def test_a_seat_keeps_its_id_secret_and_hosting_under_the_new_name(table):
    secret = table.view(HOST)["secret"]
    table.given(asked(HOST), handed_over(HOST))
    assert table.view(HOST)["secret"] == secret
    assert table.view()["players"][0] == {
        "id": HOST,
        "name": "heir",
        "host": True,
        "computer": False,
        "bot": False,
        "seat": None,
        "wins": 0,
        "in_chat": False,
        "seen_at": None,
    }
    assert (table.match.player_of("holder of heir"), table.match.knows("holder of name of p1")) == (HOST, False)


@pytest.mark.parametrize(
    ("player", "action", "first"),
    [
        (HOLDER, Admit(request="r1"), [handed_over(HOLDER)]),
        (HOLDER, Leave(), [Left(player=HOLDER, kicked=False), RequestDeclined(request="r1")]),
        (HOST, Kick(player=HOLDER), [Left(player=HOLDER, kicked=True), RequestDeclined(request="r1")]),
    ],
)
def test_a_handover_leave_or_kick_declines_that_seats_other_requests(player, action, first):
    lobby = Scene("timebomb", 3).given(asked(HOLDER), asked(HOLDER, "rival", "r2"), asked(BYSTANDER, "other", "r3"))
    lobby.when(player, action)
    lobby.then(*first, RequestDeclined(request="r2"))


def test_a_name_that_was_taken_meanwhile_stops_the_handover():
    lobby = Scene("timebomb", 2).given(asked(HOLDER), joined("p3", "Heir"))
    lobby.when(HOLDER, Admit(request="r1")).then_refused("name_taken")


def test_an_answered_request_cannot_be_answered_again(table):
    table.given(asked(HOLDER), RequestDeclined(request="r1"))
    table.when(HOLDER, Admit(request="r1")).then_refused("illegal_move")


def test_time_bomb_cannot_admit_a_latecomer(table):
    table.given(asked(None))
    table.when(HOST, Admit(request="r1")).then_refused("illegal_move")
    assert table.offered(HOST) & {"admit", "decline"} == {"decline"}


def test_codenames_admits_a_latecomer_at_once_while_there_is_room():
    assert in_play("codenames").given(asked(None)).play(HOST, Admit(request="r1"))[0] == joined("p4", "heir", "r1")
    in_play("codenames", 32).given(asked(None)).when(HOST, Admit(request="r1")).then_refused("match_full")
