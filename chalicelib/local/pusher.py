"""The local pusher. It pushes this server's commits as their request ends, and polls the store for other servers'."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice

from chalicelib.api import request_log
from chalicelib.local.watcher import Receive, Send, Watcher
from chalicelib.matches.log.journal import STREAM_PREFIX
from chalicelib.push.fanout import VERSION_ONLY, FanOut, Watch
from chalicelib.store import BrokenLog, EventLog, Item, StoreUnavailable

POLL_SECONDS = 0.5
POLLED_AT_ONCE = 200
"""One poll of DynamoDB asks about this many matches. Any more take turns, which bounds the cost of idle watches."""
MATCHES_PER_SOCKET = 16
IDLE_SECONDS = 600
MESSAGE_BYTES = 128_000
"""These two limits are API Gateway's. Clients renew their watch every five minutes."""


class LocalPusher:
    """The pusher's methods run on the event loop, except for `committed`."""

    def __init__(self, fan_out: FanOut, is_in_memory: Callable[[str, int], bool]) -> None:
        """`is_in_memory` says whether a version of a match can be shown without waiting or folding."""
        self._fan_out, self._is_in_memory = fan_out, is_in_memory
        self._watchers: dict[str, set[Watcher]] = {}
        """The match that was polled longest ago comes first."""
        self._untold: list[tuple[str, int]] = []
        self._pushes: set[asyncio.Task[None]] = set()

    def committed(self, item: Item) -> None:
        """Notes a commit for the next `notify`. Any thread may call this."""
        if (match_id := item.stream.removeprefix(STREAM_PREFIX)) in self._watchers:
            self._untold.append((match_id, item.version))

    def notify(self) -> None:
        """Pushes what has been committed since the last call, so that a run of computers' moves is one update."""
        untold = [self._untold.pop() for _ in range(len(self._untold))]
        for match_id, version in dict(sorted(untold)).items():
            push = asyncio.create_task(self._push(match_id, version))
            self._pushes.add(push)  # The event loop holds its tasks only weakly.
            push.add_done_callback(self._pushed)

    async def poll(self, log: EventLog, at_once: int | None) -> None:
        def look_for_news(versions: Mapping[str, int]) -> None:
            with suppress(StoreUnavailable):
                for stream in log.grown(versions):
                    with suppress(BrokenLog):
                        if item := log.newest(stream):
                            self.committed(item)

        while True:
            await asyncio.sleep(POLL_SECONDS)
            versions = {}
            for match_id in list(islice(self._watchers, at_once)):
                self._watchers[match_id] = self._watchers.pop(match_id)
                if told := self._told(match_id):
                    versions[STREAM_PREFIX + match_id] = told
            if versions:
                await asyncio.to_thread(look_for_news, versions)
            self.notify()

    async def attend(self, receive: Receive, send: Send) -> None:
        """Serves one accepted ASGI WebSocket until it closes."""
        loop, watcher = asyncio.get_running_loop(), Watcher()

        async def change(match_id: str, watch: Watch | None) -> None:
            self._drop(watcher, match_id)
            if watch:
                self._keep(watcher, match_id, watch)

        def on_loop(match_id: str, watch: Watch | None = None) -> None:
            asyncio.run_coroutine_threadsafe(change(match_id, watch), loop).result()

        sending = asyncio.create_task(watcher.send_pushes(send))
        try:
            while (message := await asyncio.wait_for(receive(), IDLE_SECONDS))["type"] == "websocket.receive":
                said = message.get("text") or message.get("bytes") or ""
                await watcher.reply(asyncio.to_thread(self._fan_out.answer, said, on_loop, on_loop, _report), send)
        except TimeoutError:
            await send({"type": "websocket.close"})
        except OSError:
            pass
        finally:
            sending.cancel()
            for match_id in list(watcher.watches):
                self._drop(watcher, match_id)

    @contextmanager
    def watching(self, match_id: str) -> Iterator[Watcher]:
        self._keep(watcher := Watcher(), match_id, VERSION_ONLY)
        try:
            yield watcher
        finally:
            self._drop(watcher, match_id)

    async def _push(self, match_id: str, version: int) -> None:
        watches = {watcher: watcher.watches[match_id] for watcher in self._watchers.get(match_id, ())}
        asked = (match_id, self._told(match_id) or version - 1, version, set(watches.values()), _report)
        if self._is_in_memory(match_id, version):
            messages = self._fan_out.push(*asked)
        else:
            messages = await asyncio.to_thread(self._fan_out.push, *asked)
        for watcher, watch in watches.items():
            if watcher.watches.get(match_id) == watch:
                if messages[watch].error:
                    self._drop(watcher, match_id)
                watcher.push(match_id, messages[watch])

    def _pushed(self, push: asyncio.Task[None]) -> None:
        self._pushes.discard(push)
        # The loop's own report would quote whatever the exception does.
        if not push.cancelled() and (error := push.exception()):
            request_log.write(route="doorbell", error=request_log.describe(error))

    def _told(self, match_id: str) -> int:
        """The version that all its watchers have heard, or 0 while none has had its reply."""
        return min(
            filter(None, (watcher.told.get(match_id) for watcher in self._watchers.get(match_id, ()))), default=0
        )

    def _keep(self, watcher: Watcher, match_id: str, watch: Watch) -> None:
        watcher.watches[match_id] = watch
        self._watchers.setdefault(match_id, set()).add(watcher)
        if len(watcher.watches) > MATCHES_PER_SOCKET:
            self._drop(watcher, next(iter(watcher.watches)))

    def _drop(self, watcher: Watcher, match_id: str) -> None:
        watcher.forget(match_id)
        others = self._watchers.get(match_id, set())
        others.discard(watcher)
        if not others:
            self._watchers.pop(match_id, None)


def _report(cause: str) -> None:
    request_log.write(route="doorbell", cause=cause)


class NotifyingLog:
    """An EventLog that calls `committed` after each append."""

    def __init__(self, log: EventLog, committed: Callable[[Item], None]) -> None:
        self._log, self._committed = log, committed

    def read(self, stream: str, after: int = 0) -> list[Item]:
        return self._log.read(stream, after)

    def newest(self, stream: str) -> Item | None:
        return self._log.newest(stream)

    def grown(self, versions: Mapping[str, int]) -> list[str]:
        return self._log.grown(versions)

    def append(self, item: Item) -> bool:
        if landed := self._log.append(item):
            self._committed(item)
        return landed

    def delete_before(self, stream: str, version: int) -> None:
        self._log.delete_before(stream, version)

    def overwrite_before(self, stub: Item) -> None:
        self._log.overwrite_before(stub)
