"""What no route or model can say for itself: the introduction, and the headers."""

from chalicelib.api.http import Route

OVERVIEW = """\
A **game** is a rule set, and a **match** is one play of it. A **commit** is one accepted command with the events that
it caused; `version` counts a match's commits, from 1. Cards count from 0, and times are RFC 3339 in UTC.

A **room** is a group's lasting place, with one current match and a score sheet. Create or join a match or a room to
get a **ticket**. With its token, read your **view**, and post one of the view's `legal_actions`. Only `you`, `secret`
and `legal_actions` depend on who asks.

Answers may gain fields, event types and error codes: ignore what you do not know. Requests are strict: an unknown field
is an error. The examples were recorded from real calls.

## Errors

Every error is `application/problem+json` (RFC 9457) with a stable `code`, and a `detail` that is fit to show to a
player. A refused command changes nothing. After a 503 or a lost answer the command may have landed: send it again with
the same `Idempotency-Key`.

## Pushes

`GET /v1/live` gives the address of a WebSocket that tells when a match changes. Send a `DoorbellWatch`. The server
answers with a `DoorbellRing` or a `DoorbellError`, and sends another after commits. If the watch names `after`, a
`DoorbellUpdate` comes in place of each `DoorbellRing`, with the view of the watch's `token`, or without one a spectator's.

## Webhooks

`POST /webhooks/line` and `POST /webhooks/slack` are for LINE and Slack to call, where the operator has turned them on.
They take those platforms' own signed payloads, and answer `signature_invalid` to any other.
"""

TAGS = {
    "Seats": "Opening a match, and getting into one.",
    "Rooms": "A group's one link, and its score.",
    "Play": "Looking, and acting.",
    "History": "What has happened, for anybody who knows the match's id.",
    "Server": "What this server offers.",
}
_TAG_BY_ANSWER = {
    "Ticket": "Seats",
    "View": "Play",
    "FullOptions": "Play",
    "ListPreview": "Play",
    "Story": "History",
    "Replay": "History",
    "Captions": "History",
    "Analysis": "History",
}

SECURITY_SCHEMES = {
    "token": {
        "type": "http",
        "scheme": "bearer",
        "bearerFormat": "JWT",
        "description": "A ticket's token, as `Authorization: Bearer <token>`. It is for one match, and ends when its "
        "holder leaves, or is kicked, replaced or declined. A bad one gets 401, never the spectator's view.",
    }
}

PARAMETERS = {
    "match_id": {
        "name": "match_id",
        "in": "path",
        "required": True,
        "description": "12 characters of Crockford base32, read as people type them: in any case or width, with "
        "hyphens, O for 0, and I or L for 1. Knowing it is the invitation.",
        "schema": {"type": "string", "minLength": 12},
    },
    "room_id": {
        "name": "room_id",
        "in": "path",
        "required": True,
        "description": "Read like a match id. Knowing it is the invitation to all of the room's matches.",
        "schema": {"type": "string", "minLength": 12},
    },
    "Idempotency-Key": {
        "name": "Idempotency-Key",
        "in": "header",
        "description": "A fresh UUID for each command. Sent again with the same key and body, a command adds no commit "
        "and answers with its first status and the current view. On a route without a token, the key buys the same "
        "ticket for an hour: keep it as secret as a token.",
        "schema": {"type": "string", "minLength": 16, "maxLength": 128},
    },
    "If-None-Match": {
        "name": "If-None-Match",
        "in": "header",
        "description": "The `ETag` of the answer that you have. If it is still current, the answer is 304.",
        "schema": {"type": "string"},
    },
    "Accept-Language": {
        "name": "Accept-Language",
        "in": "header",
        "description": "`en` or `ja`: the language of errors and titles, which is otherwise English, and a new game's "
        "default `language`, which is otherwise Japanese.",
        "schema": {"type": "string"},
    },
}

HEADERS = {
    "ETag": {
        "description": "Names this answer for this reader. Send it as `If-None-Match`.",
        "required": True,
        "schema": {"type": "string"},
    },
    "Retry-After": {
        "description": "Seconds to wait before sending the request again, with the same `Idempotency-Key`.",
        "required": True,
        "schema": {"type": "integer"},
    },
}


def tag_of(route: Route) -> str:
    if route.path.startswith("/v1/rooms"):
        return "Rooms"
    answer = route.answer.__name__ if isinstance(route.answer, type) else ""
    return _TAG_BY_ANSWER.get(answer, "Seats" if "{match_id}" in route.path else "Server")
