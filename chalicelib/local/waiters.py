"""Waiting requests on the local server. One leaves its thread, sleeps on the event loop, and is then run again."""

import asyncio
from concurrent.futures import Executor
from contextlib import suppress
from threading import Semaphore

from chalicelib.local.pusher import LocalPusher
from chalicelib.local.watcher import Receive
from chalicelib.matches.log.journal import Journal
from chalicelib.matches.state import Match
from chalicelib.matches.waiting import Wait
from chalicelib.sdk import Refusal
from chalicelib.store import BrokenLog, StoreUnavailable
from chalicelib.wiring import Wiring


class Held(BaseException):
    """Carries a wait out of its request. It is no `Exception`, as the API would answer that with a 500."""

    def __init__(self, wait: Wait) -> None:
        self.wait = wait


class Waiters:
    def __init__(self, wiring: Wiring, pusher: LocalPusher, threads: Executor) -> None:
        self._wiring, self._pusher, self._threads = wiring, pusher, threads
        self._places = Semaphore(wiring.settings.max_waiters)

    def hold(self, journal: Journal, wait: Wait) -> bool:
        """Runs on the request's thread. Whoever catches `Held` must `sleep`, which gives the place back."""
        if self._places.acquire(blocking=False):
            raise Held(wait)
        return False

    async def sleep(self, wait: Wait, receive: Receive) -> bool:
        """Returns whether the client is still there."""
        over, hung_up = asyncio.create_task(self._until_over(wait)), asyncio.ensure_future(receive())
        try:
            await asyncio.wait([over, hung_up], timeout=wait.seconds, return_when=asyncio.FIRST_COMPLETED)
            return not hung_up.done()
        finally:
            self._places.release()
            over.cancel()
            hung_up.cancel()

    async def _until_over(self, wait: Wait) -> None:
        """A match that cannot be read ends the wait too, and the request's second run says why."""
        with suppress(Refusal, StoreUnavailable, BrokenLog), self._pusher.watching(wait.match_id) as watcher:
            version = 0
            while not wait.is_over(match := await self._match(wait.match_id, version)):
                version = await watcher.version_past(match.id, match.version)

    async def _match(self, match_id: str, version: int) -> Match:
        history = self._wiring.cache.get(match_id)
        if history is None or history.match.version < version:
            history = await asyncio.wrap_future(self._threads.submit(self._wiring.journal.load, match_id))
        return history.match
