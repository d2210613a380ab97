"""The matches that the examples come from. They are played from `legal_actions`, so they need not know a game."""

import json
import uuid
from collections import Counter
from random import Random

from chalicelib.api import rooms, routes
from chalicelib.api.app import unrouted
from chalicelib.api.creating import NO_PASSPHRASE
from chalicelib.api.http import MAX_BODY
from chalicelib.api.problems import INTERNAL_ERROR, NOT_HTTP, RATE_LIMITED, SIGNATURE_INVALID, problem
from chalicelib.matches.features.play import MOVES
from chalicelib.matches.features.seat_requests import WAITING_FOR_A_SEAT
from chalicelib.matches.refusals import GAME_NOT_INSTALLED, STORE_UNAVAILABLE
from chalicelib.matches.views.public import finished_type
from chalicelib.push.fanout import FanOut
from chalicelib.push.pusher import FRAME_BYTES
from chalicelib.sdk import Talk
from chalicelib.sdk.events import public_events
from chalicelib.sdk.game import AnyGame, Games
from chalicelib.sdk.models import by_type
from tools.openapi.example_calls import ExampleCalls, Json
from tools.openapi.example_match import NAMES, TURN_SECONDS, WORDS, ExampleMatch, filled_in, longest_text
from tools.openapi.rare_events import seek

MAX_MATCHES = 8


def play_examples(games: Games) -> ExampleCalls:
    calls = ExampleCalls(games)
    calls.send(routes.get_health)
    calls.send(routes.get_readiness)
    calls.send(routes.get_doorbell)
    if listed := calls.send(routes.list_games):
        # Tools follow a `$ref` even inside an example, so a game whose options have one is cut from it.
        listed["games"] = [game for game in listed["games"] if "$ref" not in json.dumps(game)]
    for game in games.values():
        _lobby(ExampleMatch(calls, game, max(game.min_players, 4)))
        unseen, rng = {*public_events(game.events), finished_type(game)}, Random(1)
        sent: Counter[str] = Counter()
        for _ in range(MAX_MATCHES):
            match = ExampleMatch(calls, game, max(game.min_players, 4))
            unseen -= _play(match, sent, rng)
            if not unseen and set(by_type(game.actions)) <= set(sent):
                break
        seek(calls, game, unseen)
        if game.computer:
            _with_computers(ExampleMatch(calls, game, 1))
    _room(calls, next(iter(games.values())))
    _the_rest(calls, next(iter(games.values())))
    _mistakes(calls, min(games.values(), key=lambda game: game.max_players))
    return calls


def _lobby(match: ExampleMatch) -> None:
    """Seats change hands, and the match is given up before it starts."""
    host, guest, last = match.host, match.tickets[1], match.tickets[-1]
    match.join(NAMES[0])
    match.act(guest, type="start")
    match.calls.wait(TURN_SECONDS)
    match.act(guest, type="here")
    match.act(
        host,
        type="configure",
        game=match.game.id,
        options={clock: 60} if (clock := match.game.options.clock_option()) else {},
    )
    match.calls.send(routes.get_options, host)
    match.calls.send(routes.preview_word_list, body={"words": "id,word,note\n1,fox,red\n2,-owl,\n3,Fox,"})
    asked = [match.ask(name=NAMES[-1], replaces=guest["player_id"]) for _ in range(WAITING_FOR_A_SEAT.most + 1)]
    match.view(host)
    match.act(asked[0], type="leave")
    match.act(host, type="admit", request=asked[0]["request_id"])
    match.act(host, type="decline", request=asked[1]["request_id"])
    match.act(asked[2], type="withdraw")
    match.act(last, type="take_host")
    match.act(last, type="take_host")
    match.act(host, type="keep_host")
    match.act(host, type="lock")
    match.join(NAMES[-2])
    match.act(host, type="unlock")
    match.act(last, type="rename", name=NAMES[-2])
    match.act(host, type="make_host", player=last["player_id"])
    match.act(last, type="make_host", player=host["player_id"])
    match.act(guest, type="admit", request=asked[0]["request_id"])
    match.view(guest)
    match.act(host, type="kick", player=host["player_id"])
    match.act(host, type="kick", player=last["player_id"])
    match.act(host, type="leave")
    match.act(asked[0], type="abort")
    match.event_types()


def _with_computers(match: ExampleMatch) -> None:
    """Plays as one person, who takes a computer's chair, and lets the computers go on or calls time."""
    offers = match.view(match.host)["legal_actions"]
    chair = next((offer for offer in offers if offer["type"] == "sit" and None not in offer.values()), None)
    if chair:
        match.act(match.host, type="add_computer", seat={k: v for k, v in chair.items() if k not in ("type", "step")})
        match.act(match.host, **chair)
    for _ in range(2 if chair else 3):
        match.act(match.host, type="add_computer")
    match.act(match.host, type="start")
    for _ in range(3):
        if not match.act(match.host, type="nudge"):
            match.calls.wait(TURN_SECONDS)
            match.act(match.host, type="call_time")
    match.act(match.host, type="abort")
    match.event_types()
    match.calls.send(routes.get_analysis, match.spectator)


def _room(calls: ExampleCalls, game: AnyGame) -> None:
    """Two people play a match out, and one of them comes back for the next."""
    match = ExampleMatch(calls, game, 2, rooms.create_room)
    door = {"room_id": match.host["room_id"]}
    match.act(match.host, type="start")
    sent: Counter[str] = Counter()
    rng = Random(1)
    while _take_turn(match, sent, rng):
        pass
    calls.send(rooms.join_room, door, {"name": NAMES[1]})
    match.event_types()
    for room in (door, {"room_id": "0" * 12}):
        calls.send(rooms.get_room, room)


def _the_rest(calls: ExampleCalls, game: AnyGame) -> None:
    """Sends each offer of a type that has no example yet, in a lobby and in play. So a new action needs no script."""
    match = ExampleMatch(calls, game, max(game.min_players, 4))
    for then in ("start", "abort"):
        for ticket in match.tickets:
            for offer in match.view(ticket).get("legal_actions", ()):
                if not any(
                    call.route.handler is routes.send_action and call.body["type"] == offer["type"]
                    for call in calls.answered
                ):
                    match.act(ticket, **filled_in(game, offer, WORDS[0]))
        match.act(match.host, type=then)
    match.event_types()


def _play(match: ExampleMatch, sent: Counter[str], rng: Random) -> set[str]:
    """Plays to the end, with a latecomer and a sleeper. Returns the types of the events."""
    calls, host = match.calls, match.host
    _take_turn(match, sent, rng)
    match.act(host, type="start")
    match.act(host, type="leave")
    calls.send(routes.get_replay, match.spectator)
    for ticket in match.tickets:
        calls.send(routes.get_view, ticket, screen="en")
    calls.send(routes.wait_for_view, host, after=len(match.tickets))
    match.act(host, type="admit", request=match.ask(name=NAMES[-2]).get("request_id"))
    match.act(host, type="pause")
    match.act(host, type="resume")
    _take_turn(match, sent, rng)
    calls.wait(TURN_SECONDS)
    match.act(host, type="call_time")
    for _ in range(MOVES.most):
        if not _take_turn(match, sent, rng):
            break
    replay = calls.send(routes.get_replay, match.spectator, after=len(match.tickets) + 1, limit=1) or {}
    calls.send(
        routes.caption_frames,
        body={"frames": [{"events": frame["events"], "view": frame["view"]} for frame in replay["frames"]]},
    )
    calls.send(routes.list_events, match.spectator, after=len(match.tickets), limit=3)
    calls.send(routes.open_rematch, host)
    return match.event_types()


def _take_turn(match: ExampleMatch, sent: Counter[str], rng: Random) -> bool:
    """Sends the kind of action that has been sent least, so that the rare ones are reached."""
    actions = by_type(match.game.actions)
    choices = [
        (ticket, view, offer)
        for ticket in match.tickets
        for view in [match.view(ticket)]
        for offer in view["legal_actions"]
        if offer["type"] in actions and (not issubclass(actions[offer["type"]], Talk) or not sent[_kind(offer)])
    ]
    if not choices:
        return False
    ticket, view, offer = min(rng.sample(choices, len(choices)), key=lambda choice: sent[_kind(choice[2])])
    action = filled_in(match.game, offer, rng.choice(WORDS))
    if view["table"] and not issubclass(actions[offer["type"]], Talk) and not sent[_kind(offer)]:
        # The first time, it is also sent late, out of turn, and with a word from the table.
        match.act(ticket, **action | {"step": offer["step"] - 1})
        match.act(next((other for other in match.tickets if other is not ticket), ticket), **action)
        match.act(ticket, **filled_in(match.game, offer, longest_text(view["table"])))
    match.act(ticket, **action)
    sent[_kind(offer)] += 1
    return True


def _kind(offer: Json) -> str:
    """An action that holds a `null` often means something else, such as declining."""
    return f"{offer['type']} with null" if None in offer.values() else str(offer["type"])


def _mistakes(calls: ExampleCalls, game: AnyGame) -> None:
    """The errors that play does not bring up, and the messages of the socket."""
    match = ExampleMatch(calls, game, game.max_players)
    match.join(NAMES[-1])
    match.act(match.spectator, type="start")
    match.act(match.spectator | {"token": "forged"}, type="start")
    match.view({"match_id": "0" * 12})
    for body in (b'{"name": Aki}', b" " * (MAX_BODY + 1), b'{"nmae": "Aki"}'):
        calls.send(routes.join_match, match.spectator, body)
    key = {"Idempotency-Key": str(uuid.uuid4())}
    for action in ("start", "abort"):
        calls.send(routes.send_action, match.host, {"type": action}, headers=key)
    for path in (None, routes.MATCH):
        calls.keep_problem(unrouted(path, {}))
    for beyond_the_routes in (
        NOT_HTTP,
        RATE_LIMITED,
        NO_PASSPHRASE,
        SIGNATURE_INVALID,
        INTERNAL_ERROR,
        STORE_UNAVAILABLE,
        GAME_NOT_INSTALLED,
    ):
        calls.keep_problem(problem(beyond_the_routes(game="forehead"), "en"))

    fan_out = FanOut(calls.wiring.journal, lambda: calls.wiring.service.signer, FRAME_BYTES)
    plain = {"watch": match.host["match_id"]}
    since = {**plain, "after": calls.wiring.journal.version(plain["watch"]) - 1}
    for watch, kind in ((plain, "DoorbellRing"), (since, "DoorbellUpdate"), ({"watch": "0" * 12}, "DoorbellError")):
        heard = fan_out.answer(json.dumps(watch), keep=lambda *_: None, drop=lambda _: None, report=print)
        calls.messages += [("DoorbellWatch", watch), (kind, json.loads(heard.text))]
