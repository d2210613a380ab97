"""LINE's webhook: its signature, its events, and the replies to them."""

import base64
import hmac
import json
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from chalicelib.chat import outbound
from chalicelib.chat.conversation import Conversation
from chalicelib.chat.line.flex import Json, flex_messages, mention_message, text_message
from chalicelib.chat.line.marks import show_mark
from chalicelib.chat.messages import Answer, Aside, Incoming, Mention, Platform, Private, Public
from chalicelib.chat.render.help import WELCOME, greeting
from chalicelib.matches.auth.caller import digest
from chalicelib.settings import LineSettings

# How long a webhook waits for LINE.
NAME_SECONDS = 0.9
ORDER_SECONDS = 0.2
REPLY_SECONDS = 5
"""LINE wants its answer in two, but a late one costs only a statistic, and on Lambda a reply still under way is lost."""
MAX_MESSAGES = 5


def is_signed(settings: LineSettings, headers: Mapping[str, str], body: bytes) -> bool:
    expected = base64.b64encode(hmac.digest(settings.channel_secret.encode(), body, "sha256"))
    return hmac.compare_digest(expected, headers.get("x-line-signature", "").encode(errors="replace"))


class LineWebhook:
    """One POST from LINE. Its events may come from several chats, and none depends on another's luck."""

    def __init__(self, settings: LineSettings, conversation: Conversation) -> None:
        self._settings, self._conversation = settings, conversation
        self._headers = {"Authorization": f"Bearer {settings.access_token}"}
        self._replies: list[Future[None]] = []
        self._names_are_slow = False
        bot = quote(settings.bot_id, safe="")
        self._platform = Platform(
            "line",
            private_chat=lambda text: f"https://line.me/R/oaMessage/{bot}/?{quote(text, safe='')}",
            befriend=f"https://line.me/R/ti/p/{bot}",
            # LINE's own browser does not share what it stores with the phone's, so a seat would be lost.
            link_query="?openExternalBrowser=1",
        )

    def receive(self, body: object) -> None:
        events = body.get("events") if isinstance(body, dict) else None
        for event in events if isinstance(events, list) else []:
            try:
                self._hear(event)
            except Exception as error:
                self._conversation.report(error)
        give_up = time.monotonic() + REPLY_SECONDS
        for reply in self._replies:
            outbound.outcome(reply, give_up - time.monotonic(), self._conversation.report)

    def _hear(self, event: Any) -> None:
        match event:
            case {"mode": "standby"}:
                pass
            case {"type": "join", "replyToken": str(token)}:
                self._reply(token, Aside(greeting(self._conversation.access.games, self._platform)))
            case {"type": "follow", "replyToken": str(token)}:
                self._reply(token, Aside(WELCOME))
            case {"type": "memberLeft", "source": dict(source), "left": {"members": list(members)}}:
                for member in members:
                    if said := self._said(event | {"source": source | {"userId": member.get("userId")}}):
                        self._conversation.see_off(said)
            case {"type": "message" | "postback", "replyToken": str(token)}:
                if (said := self._said(event)) and (answer := self._conversation.answer(said)):
                    if isinstance(answer, Private) and said.place != "direct":
                        raise TypeError("a group cannot be told a secret")
                    self._reply(token, answer)

    def _said(self, event: Json) -> Incoming | None:
        return read_event(event, self._platform, self._conversation.access.now(), self._display_name)

    def _display_name(self, member: str) -> str | None:
        if self._names_are_slow:
            return None
        asked = outbound.begin(outbound.send, "GET", f"{self._settings.api_url}/v2/bot/{member}", headers=self._headers)
        profile = outbound.outcome(asked, NAME_SECONDS, self._conversation.report)
        self._names_are_slow = not asked.done()
        try:
            name = json.loads(profile or "{}").get("displayName")
        except (ValueError, AttributeError):
            return None
        return name if isinstance(name, str) else None

    def _reply(self, token: str, answer: Answer) -> None:
        # Boards should land in order, but a slow reply holds up the others only once.
        if all(reply.done() for reply in self._replies[:-1]):
            wait(self._replies[-1:], ORDER_SECONDS)
        mention = answer.mention if isinstance(answer, Public) else None
        self._replies.append(outbound.begin(self._send, token, _messages(answer), mention))

    def _send(self, token: str, messages: list[Json], mention: Mention | None) -> None:
        sent = [*messages, mention_message(mention)] if mention else messages
        body = {"replyToken": token, "messages": sent[:MAX_MESSAGES]}
        try:
            outbound.send("POST", f"{self._settings.api_url}/v2/bot/message/reply", body, self._headers)
        except outbound.Refused as refused:
            if mention is None or refused.status != 400:
                raise
            # A mention of somebody who has left the group must not cost the board.
            self._conversation.report(refused)
            self._send(token, messages, None)


def _messages(answer: Answer) -> list[Json]:
    if isinstance(answer.content, str):
        return [text_message(answer.content)]
    return flex_messages(answer.content, answer.summary if isinstance(answer, Public) else answer.content.title)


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
