"""Pushing on AWS, where the gateway holds the sockets and a table says which of them watch a match."""

from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Literal, Protocol

from chalicelib.matches.state import Holder
from chalicelib.matches.views.story import Extras
from chalicelib.push.fanout import FanOut, Message, Report, Watch
from chalicelib.sdk.refusals import Code

Delivery = Literal["sent", "gone", "busy"]
"""`busy`: the socket's reader is behind, or the gateway is throttling. Sending again would make either worse."""

POSTS_AT_ONCE = 16
FRAME_BYTES = 32 * 1024
"""The gateway's limit on a frame, and what it bills as one message."""


class Watchers(Protocol):
    def add(self, match_id: str, connection: str, holder: Holder | None, wants_updates: bool, extras: Extras) -> None:
        """Adds a watch, in place of that connection's earlier watch of the match."""

    def drop(self, match_id: str, connection: str, holder: Holder | None = None) -> None:
        """Drops a watch. If a holder is named, it does so only while the watch is still theirs."""

    def of(self, match_id: str) -> Mapping[str, tuple[Holder | None, bool, Extras]]:
        """What was added before the call, by connection."""


class Sockets(Protocol):
    def send(self, connection: str, text: str) -> Delivery: ...


@dataclass(frozen=True)
class Pusher:
    fan_out: FanOut
    watchers: Watchers
    sockets: Sockets

    def answer(self, connection: str, said: str, report: Report) -> Code | None:
        """Replies to a client's message, and returns the code if that was an error."""
        reply = self.fan_out.answer(
            said,
            keep=lambda match_id, watch: self.watchers.add(match_id, connection, *watch),
            drop=lambda match_id: self.watchers.drop(match_id, connection),
            report=report,
        )
        self.sockets.send(connection, reply.text)
        return reply.error

    def notify(self, commits: Mapping[str, Sequence[int]], report: Report) -> Counter[Delivery]:
        """Tells each match's watchers of those versions. A failure is raised once all the others have been told."""

        def addressed(match_id: str) -> list[tuple[str, Watch, Message]]:
            watches = {connection: Watch(*kept) for connection, kept in self.watchers.of(match_id).items()}
            versions = commits[match_id]
            messages = self.fan_out.push(match_id, min(versions) - 1, max(versions), watches.values(), report)
            return [(connection, watch, messages[watch]) for connection, watch in watches.items()]

        with ThreadPoolExecutor(POSTS_AT_ONCE) as pool:
            matches = {match_id: pool.submit(addressed, match_id) for match_id in commits}
            posts = [
                pool.submit(self._post, match_id, *post)
                for match_id, found in matches.items()
                if not found.exception()
                for post in found.result()
            ]
        for found in matches.values():
            found.result()
        return Counter(post.result() for post in posts)

    def _post(self, match_id: str, connection: str, watch: Watch, message: Message) -> Delivery:
        delivery = self.sockets.send(connection, message.text)
        if delivery == "gone" or (message.error and delivery == "sent"):
            # The socket may have watched again since, with a token that holds.
            self.watchers.drop(match_id, connection, watch.holder)
        return delivery
