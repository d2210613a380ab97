"""Slack's webhook: its signature, the slash command and its buttons, and the answers to both."""

import hmac
import json
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from urllib3.util import parse_url

from chalicelib.chat import outbound
from chalicelib.chat.conversation import Conversation
from chalicelib.chat.messages import Answer, Aside, Incoming, Platform, Public
from chalicelib.chat.parse.parser import language_of
from chalicelib.chat.session.session import REPLAY_WINDOW
from chalicelib.chat.slack.blocks import Json, escape, input_block, line_blocks, mention_block, screen_blocks, unescape
from chalicelib.matches.auth.caller import digest
from chalicelib.sdk import Phrase
from chalicelib.settings import SlackSettings

SLACK = Platform("slack", prefix="/naisho ")
ANSWER_SECONDS = 2.7
"""Slack waits for three seconds. The move, the computers and the posts all come out of these."""
MAX_SUMMARY, MAX_BLOCKS = 400, 50
UNPOSTED = Phrase(
    "The channel may not have got this. If not, send “/naisho board”.",
    "チャンネルに届いていないかもしれません。出ていなければ「/naisho 盤面」と送ってください。",
)


class Payload(NamedTuple):
    """What a slash command and a tap have in common."""

    team: str
    channel: str
    user: str
    name: str | None
    text: str
    trigger: str | None
    response_url: str
    on_board: bool = False


def is_certificate_check(body: bytes) -> bool:
    """Asked before the signature is checked, so it must not cost what decoding a form does."""
    return b"&ssl_check=1&" in b"&" + body + b"&"


def signed_at(settings: SlackSettings, headers: Mapping[str, str], body: bytes, now: datetime) -> datetime | None:
    """`None` if the signature is missing, wrong or too old."""
    stamp = headers.get("x-slack-request-timestamp", "")
    if not (stamp.isascii() and stamp.isdigit() and len(stamp) < 12):
        return None
    sent = datetime.fromtimestamp(int(stamp), UTC)
    expected = "v0=" + hmac.digest(settings.signing_secret.encode(), f"v0:{stamp}:".encode() + body, "sha256").hex()
    given = headers.get("x-slack-signature", "").encode(errors="replace")
    return sent if hmac.compare_digest(expected.encode(), given) and abs(now - sent) <= REPLAY_WINDOW else None


def receive(settings: SlackSettings, conversation: Conversation, body: bytes, sent: datetime) -> str:
    """The body of the 200."""
    deadline = time.monotonic() + ANSWER_SECONDS
    form = dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
    typed = "payload" not in form
    payload = _command(form) if typed else _tap(form["payload"])
    if payload is None or (answer := conversation.answer(_said(payload, sent))) is None:
        return ""

    message = _message(answer)
    # The body of a tap's 200 is not shown. A public answer in a command's would show what was typed, such as a vote.
    if not typed or isinstance(answer, Public):
        if _post(settings, conversation, payload.response_url, message, deadline) or not typed:
            return ""
        note = line_blocks(UNPOSTED.say(language_of(payload.text)))
        message |= {"response_type": "ephemeral", "blocks": [*note, *message["blocks"][: MAX_BLOCKS - 1]]}
    return outbound.encode(message).decode()


def _command(form: Mapping[str, str]) -> Payload | None:
    if not (form.get("channel_id") and form.get("user_id")):
        return None
    return Payload(
        team=form.get("team_id", ""),
        channel=form["channel_id"],
        user=form["user_id"],
        name=form.get("user_name"),
        text=form.get("text", ""),
        trigger=form.get("trigger_id"),
        response_url=form.get("response_url", ""),
    )


def _tap(encoded: str) -> Payload | None:
    """`None` for all else that Slack may send, such as a tap on a link."""
    try:
        payload: Any = json.loads(encoded)
    except (ValueError, RecursionError):
        return None
    match payload:
        case {
            "type": "block_actions",
            "channel": {"id": str(channel)},
            "user": {"id": str(user)} as sender,
            "actions": [{"value": str(text)} as action, *_],
            "response_url": str(response_url),
        } if text:
            if action.get("type") == "plain_text_input":
                text = escape(f"{action.get('action_id')} {text}")
            return Payload(
                # An app that is installed for a whole organisation gets no team.
                team=str(_field(payload, "team", "id") or sender.get("team_id") or ""),
                channel=channel,
                user=user,
                name=sender.get("username") or sender.get("name"),
                text=text,
                trigger=payload.get("trigger_id"),
                response_url=response_url,
                on_board=_field(payload, "container", "is_ephemeral") is False,
            )
    return None


def _field(payload: Json, outer: str, inner: str) -> object:
    return payload[outer].get(inner) if isinstance(payload.get(outer), dict) else None


def _said(payload: Payload, sent: datetime) -> Incoming:
    return Incoming(
        SLACK,
        "command",
        chat=digest("slack", "channel", payload.team, payload.channel),
        user=digest("slack", payload.team, payload.user),
        text=unescape(payload.text),
        display_name=lambda: payload.name,
        event_id=payload.trigger,
        sent=sent,
        mention_id=payload.user,
        on_board=payload.on_board,
    )


def _message(answer: Answer) -> Json:
    content, public = answer.content, answer if isinstance(answer, Public) else None
    summary, blocks = (
        (content, line_blocks(content)) if isinstance(content, str) else (content.title, screen_blocks(content))
    )
    if public and public.mention:
        blocks.append(mention_block(public.mention))
    if isinstance(answer, Aside) and answer.begins:
        blocks.append(input_block(answer.begins))
    return {
        "response_type": "in_channel" if public else "ephemeral",
        # Unless this is false, the answer to a tap replaces the public board, ephemeral or not.
        "replace_original": public is not None and public.in_place,
        "text": escape(outbound.clip(public.summary if public else summary, MAX_SUMMARY)),
        "mrkdwn": False,
        "blocks": blocks,
    }


def _post(settings: SlackSettings, conversation: Conversation, url: str, message: Json, deadline: float) -> bool:
    if _origin(url) != _origin(settings.hooks_url):
        conversation.report(outbound.NotDelivered("response_url is not on NAISHO_SLACK_HOOKS_URL"))
        return False
    if time.monotonic() >= deadline:  # Slack has given up, and the post is all that can still reach the channel.
        deadline = time.monotonic() + ANSWER_SECONDS

    def send() -> bytes:
        try:
            return outbound.send("POST", url, message)
        except outbound.Refused as refused:
            if refused.retry_after is None or time.monotonic() + refused.retry_after >= deadline:
                raise
            time.sleep(refused.retry_after)
        return outbound.send("POST", url, message)

    return outbound.outcome(outbound.begin(send), deadline - time.monotonic(), conversation.report) is not None


def _origin(url: str) -> tuple[object, ...] | None:
    """Reads the origin with the parser that will make the connection, so that the two cannot disagree."""
    try:
        parsed = parse_url(url)
    except ValueError:
        return None
    return parsed.scheme, parsed.auth, parsed.host, parsed.port or (443 if parsed.scheme == "https" else 80)
