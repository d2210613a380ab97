"""The REST API of rooms."""

from chalicelib.api import creating
from chalicelib.api.http import Reply, Request, Route
from chalicelib.matches.service import NewMatch, NewRoomPlayer
from chalicelib.matches.views.view import Ticket
from chalicelib.rooms.sheet import Room


def create_room(request: Request) -> Reply:
    """Opens a room and its first lobby, with the caller as the host."""
    return creating.if_allowed(request, request.wiring.rooms.create)


def get_room(request: Request) -> Reply:
    """Says which match is a room's current one, and gives its past matches and standings."""
    return Reply.of(request.wiring.rooms.look(request.room_id))


def join_room(request: Request) -> Reply:
    """Joins a room's lobby. If its match is over, this opens the next one, with the caller as its host and only person.

    With a token of one of the room's matches, a holder who has a seat in the current match gets that seat.
    """
    room_id, token = request.room_id, request.token
    claims = None if token is None else request.wiring.service.signer.claims(token)
    return Reply.of(request.wiring.rooms.join(room_id, request.json(), request.caller(), claims), 201)


ROOM = "/v1/rooms/{room_id}"
ROUTES = [
    Route("POST", "/v1/rooms", create_room, Ticket, 201, body=NewMatch, refusals=creating.REFUSALS),
    Route("GET", ROOM, get_room, Room),
    Route(
        "POST",
        f"{ROOM}/players",
        join_room,
        Ticket,
        201,
        token="optional",
        body=NewRoomPlayer,
        refusals=("locked", "match_not_found", "wrong_phase", "too_soon", "match_full", "name_taken", "limit_reached"),
    ),
]
