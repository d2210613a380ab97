"""One socket or waiting request of the local server: what it watches, and what it has yet to be sent."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from chalicelib.push.fanout import Message, Watch

Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]


class Watcher:
    """Only the newest unsent message of each match is kept, so a slow reader gets gaps and costs little memory."""

    def __init__(self) -> None:
        self.watches: dict[str, Watch] = {}
        """The watches by match id, with the oldest first."""
        self.told: dict[str, int] = {}
        """The last version of each match that was sent, or is waiting to be."""
        self._unsent: dict[str, Message] = {}
        self._may_send = asyncio.Event()
        self._replying = False

    def forget(self, match_id: str) -> None:
        for table in (self.watches, self.told, self._unsent):
            table.pop(match_id, None)

    def push(self, match_id: str, message: Message) -> None:
        if message.error or self._is_news(match_id, message):
            self._unsent[match_id] = message
            self._may_send.set()

    async def reply(self, answering: Awaitable[Message], send: Send) -> None:
        """Pushes wait meanwhile, so that the reply to a watch is the first message about its match."""
        self._replying = True
        reply = await answering
        match_id = reply.match_id or ""
        if not reply.error and match_id in self.watches and self._is_news(match_id, reply):
            self._unsent.pop(match_id, None)
        await send({"type": "websocket.send", "text": reply.text})
        self._replying = False
        self._may_send.set()

    async def send_pushes(self, send: Send) -> None:
        with suppress(OSError, RuntimeError):  # The socket closed under us.
            while await self._may_send.wait():
                self._may_send.clear()
                while self._unsent and not self._replying:
                    _, message = self._unsent.popitem()
                    await send({"type": "websocket.send", "text": message.text})

    async def version_past(self, match_id: str, known: int) -> int:
        """Sleeps until the match is past that version. A waiting request uses this, as it has no socket."""
        self.told[match_id] = max(known, self.told.get(match_id, 0))
        while self.told[match_id] <= known:
            self._may_send.clear()
            await self._may_send.wait()
        return self.told[match_id]

    def _is_news(self, match_id: str, message: Message) -> bool:
        """Whether the socket has yet to be told of this version. Afterwards it counts as told."""
        told = self.told.get(match_id, 0)
        self.told[match_id] = max(told, message.version)
        return message.version > told
