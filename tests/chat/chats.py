"""A LINE group and a Slack channel behind one interface. All that the bot sends them is checked against the limits."""

import base64
import hmac
import itertools
import json
import re
from typing import NamedTuple
from urllib.parse import unquote, urlencode

from slack_sdk.signature import SignatureVerifier

from chalicelib.chat.line.marks import show_mark
from tests.chat.limits import check_line_reply, check_slack_message, nodes
from tests.support.group import Group

SECRET = "a secret for the tests"
_serial = itertools.count()


def variables(stand_in):
    return {
        "NAISHO_PUBLIC_URL": "https://naisho.example",
        "NAISHO_LINE_CHANNEL_SECRET": SECRET,
        "NAISHO_LINE_ACCESS_TOKEN": "access",
        "NAISHO_LINE_BOT_ID": "@naisho",
        "NAISHO_LINE_API_URL": stand_in.url,
        "NAISHO_SLACK_SIGNING_SECRET": SECRET,
        "NAISHO_SLACK_HOOKS_URL": stand_in.url,
    }


class Tap(NamedTuple):
    does: str
    """A command, or a link's address."""
    private: bool
    original: dict

    @property
    def words(self):
        """As a reader sees them."""
        return show_mark(self.does).rpartition(" #")[0] or self.does


class Seen(NamedTuple):
    """One answer of the bot."""

    raw: object
    private: bool

    @property
    def text(self):
        return "\n".join(node["text"] for node in nodes(self.raw) if node.get("type") in ("text", "plain_text"))

    @property
    def buttons(self):
        found = (node for node in nodes(self.raw) if node.get("type") in ("message", "uri", "button"))
        actions = (
            (node.get("value") or node.get("url") or node.get("uri") or node.get("text"), node) for node in found
        )
        return [Tap(does, self.private, node) for does, node in actions if does]

    def offers(self, *starts):
        """In Japanese, a button may put its verb last."""
        verbs = tuple(start for start in starts if not start.isascii())
        return [button for button in self.buttons if button.words.startswith(starts) or button.words.endswith(verbs)]

    def button(self, *starts):
        return self.offers(*starts)[0]

    @property
    def is_one_line(self):
        return not self.buttons and 0 < len(self.text) < 140 and "\n" not in self.text

    @property
    def mentioned(self):
        ids = re.findall(r'(?:<@|"userId": ")U(\w+)', json.dumps(self.raw))
        return [bytes.fromhex(user).decode(errors="ignore") for user in ids]

    @property
    def in_place(self):
        return isinstance(self.raw, dict) and self.raw["replace_original"]

    def web_links(self, page):
        place = "replays/" if page == "replay" else rf"(?:\?openExternalBrowser=1)?#{page}="
        return re.findall(rf"https://naisho\.example/{place}(\w+)", json.dumps(self.raw))

    def link(self, pattern):
        return re.search(pattern, json.dumps(self.raw))[1]


class Chat:
    """A user is known by their display name, unless `names` says otherwise."""

    def __init__(self, api, stand_in, clock, chat_id="C1"):
        self.api, self.stand_in, self.clock, self.chat_id = api, stand_in, clock, chat_id
        self.names, self.transcript, self.board, self.match_id = {}, [], None, None
        self.events = itertools.count()

    def say(self, user, text, **more):
        return self.deliver(self.typed(user, text, **more))

    def gather(self, opening, *users):
        self.say(users[0], opening)
        for user in users[1:]:
            self.tap(user, self.board.button("参加", "join"))
        return self

    def start(self):
        self.tap(self.waiting_for(), self.board.button("開始", "start"))
        return self

    def view(self):
        return self.api.get(f"/v1/matches/{self.match_id}").ok()

    def room(self):
        (room_id,) = self.say("あき", "standings").web_links("room")
        return self.api.get(f"/v1/rooms/{room_id}").ok()

    def names_seated(self):
        return [player["name"] for player in self.view()["players"]]

    def name_of(self, player):
        return next(entry["name"] for entry in self.view()["players"] if entry["id"] == player)

    def waiting_for(self):
        return self.name_of(self.view()["waiting_for"][0])

    def on_the_web(self, *users):
        """The match over REST, with the seats of these users under their names."""
        return Group(self.api, self.match_id, {user: self.secret(user).link(r"&token=([\w.-]+)") for user in users})

    def _user_id(self, user):
        return "U" + user.encode()[-18:].hex()

    def _saw(self, raw, private):
        seen = Seen(raw, private)
        if not private:
            self.transcript.append(raw)
            if seen.web_links("replay") or any(
                tap.words in ("ヘルプ", "help") and tap.words != tap.does for tap in seen.buttons
            ):
                self.board = seen
            if found := re.search(r"(?:#match=|/replays/)(\w+)", json.dumps(raw)):
                self.match_id = found[1]
        return seen


class LineGroup(Chat):
    def typed(self, user, text, direct=False, **more):
        source = {"type": "user"} if direct else {"type": "group", "groupId": self.chat_id}
        if user is not None:
            source["userId"] = self._user_id(user)
            self.stand_in.names[source["userId"]] = self.names.get(user, user)
        return self.event("message", source=source, message={"type": "text", "id": "1", "text": text}) | more

    def event(self, kind, **more):
        return {
            "type": kind,
            "mode": "active",
            "timestamp": int(self.clock().timestamp() * 1000),
            "source": {"type": "group", "groupId": self.chat_id},
            "webhookEventId": f"event-{next(self.events)}",
            "deliveryContext": {"isRedelivery": False},
            "replyToken": f"token-{next(_serial)}",
        } | more

    def tap(self, user, button):
        if button.does.startswith("https://line.me/R/oaMessage/%40naisho/?"):
            return self.say(user, unquote(button.does.partition("?")[2]), direct=True)
        return self.say(user, button.does, direct=button.private)

    def secret(self, user):
        return self.whisper(user, f"ひみつ {self.match_id}")

    def whisper(self, user, text):
        return self.say(user, text, direct=True)

    def secret_button(self):
        return self.board.button("https://line.me/R/oaMessage/")

    def post(self, *events, secret=SECRET):
        body = json.dumps({"destination": "U0", "events": events}).encode()
        signature = base64.b64encode(hmac.digest(secret.encode(), body, "sha256")).decode()
        return self.api.post("/webhooks/line", body, headers={"X-Line-Signature": signature})

    def deliver(self, event):
        before = len(self.stand_in.calls)
        self.post(event).ok()
        calls = [call for call in self.stand_in.calls[before:] if call.method == "POST"]
        replies = [call for call in calls if call.body["replyToken"] == event.get("replyToken")]
        if not replies:
            return None
        (reply,) = replies
        assert (reply.path, reply.headers["Authorization"]) == ("/v2/bot/message/reply", "Bearer access")
        check_line_reply(reply.body)
        return self._saw(reply.body["messages"], private=event["source"]["type"] == "user")


class SlackChannel(Chat):
    def typed(self, user, text, **more):
        return {
            "command": "/naisho",
            "text": text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"),
            "user_id": self._user_id(user),
            "user_name": self.names.get(user, user),
            "channel_id": self.chat_id,
            "team_id": "T1",
            **self._fresh(),
        } | more

    def tapped(self, user, button, /, **more):
        payload = {
            "type": "block_actions",
            "user": {"id": self._user_id(user), "username": self.names.get(user, user)},
            "team": {"id": "T1"},
            "channel": {"id": self.chat_id},
            "container": {"is_ephemeral": button.private},
            "actions": [button.original],
            **self._fresh(),
        }
        return {"payload": json.dumps(payload | more)}

    def tap(self, user, button):
        return self.deliver(self.tapped(user, button))

    def secret(self, user):
        return self.say(user, "ひみつ")

    whisper = Chat.say

    def secret_button(self):
        return self.board.button("ひみつ", "secret")

    def post(self, form, secret=SECRET, age=0):
        body, stamp = urlencode(form).encode(), str(int(self.clock().timestamp()) - age)
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-Slack-Request-Timestamp": stamp,
            "X-Slack-Signature": SignatureVerifier(secret).generate_signature(timestamp=stamp, body=body),
        }
        return self.api.post("/webhooks/slack", body, headers=headers)

    def deliver(self, form):
        before, answer = len(self.stand_in.calls), self.post(form)
        assert answer.status == 200
        messages = [answer.json] if answer.body else [call.body for call in self.stand_in.calls[before:]]
        if not messages:
            return None
        (message,) = messages
        check_slack_message(message)
        return self._saw(message, private={"ephemeral": True, "in_channel": False}[message["response_type"]])

    def _fresh(self):
        return {
            "trigger_id": f"trigger-{next(self.events)}",
            "response_url": f"{self.stand_in.url}/hook/{next(_serial)}",
        }
