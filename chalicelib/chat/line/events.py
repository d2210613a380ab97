"""What a LINE event says, and who said it."""

from collections.abc import Callable
from datetime import UTC, datetime
from urllib.parse import quote

from chalicelib.chat.line.flex import Json
from chalicelib.chat.line.marks import show_mark
from chalicelib.chat.messages import Incoming, Platform
from chalicelib.matches.auth.caller import digest


def read_event(event: Json, platform: Platform, now: datetime, name_of: Callable[[str], str | None]) -> Incoming | None:
    """`name_of` is given the member's path in LINE's API."""
    source, message = event.get("source", {}), event.get("message", {})
    match source:
        case {"type": "group", "groupId": str(chat)} | {"type": "room", "roomId": str(chat)}:
            direct, member = False, f"{source['type']}/{quote(chat, safe='')}/member"
        case {"type": "user", "userId": str(chat)}:
            direct, member = True, "profile"
        case _:
            return None
    user, sent = source.get("userId"), event.get("timestamp")
    mentions = [found for found in (message.get("mention") or {}).get("mentionees", ()) if found.get("isSelf")]
    # On a computer, the button that fills in the keyboard sends only its postback, which has the command's verb.
    begins = event["postback"]["data"] if event["type"] == "postback" else ""
    text = message["text"] if message.get("type") == "text" else begins
    return Incoming(
        platform,
        "direct" if direct else "group",
        chat=digest("line", source["type"], chat),
        user=digest("line", user) if user else None,
        text=show_mark(_without(text, [*mentions, *message.get("emojis", ())])),
        display_name=lambda: name_of(f"{member}/{quote(user, safe='')}"),
        event_id=event.get("webhookEventId") or message.get("id"),
        sent=datetime.fromtimestamp(sent / 1000, UTC) if sent else now,
        redelivered=bool((event.get("deliveryContext") or {}).get("isRedelivery")),
        own_chat=digest("line", "user", user) if user else None,
        mention_id=user,
        mentions_bot=bool(mentions or begins),
    )


def _without(text: str, spans: list[Json]) -> str:
    """LINE counts their places in UTF-16 units."""
    units = text.encode("utf-16-le", "surrogatepass")
    for span in sorted(spans, key=lambda span: -span["index"]):
        units = units[: 2 * span["index"]] + b" \0" + units[2 * (span["index"] + span["length"]) :]
    return units.decode("utf-16-le", "surrogatepass")
