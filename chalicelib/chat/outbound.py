"""Calls to a platform. They run beside the webhook, which can so stop waiting whatever the other end does."""

import json
import re
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from typing import TypeVar

import urllib3

from chalicelib import tls

IDLE_SECONDS = 20
"""A connection that has lain idle for longer is not tried: Lambda purges them, and one that is dead may only hang."""

ResultT = TypeVar("ResultT")


class NotDelivered(Exception):
    """It holds neither the address nor any text: on Slack the address is a credential."""

    def __init__(self, why: str, **details: str | None) -> None:
        super().__init__(why)
        self.details = details


class Refused(NotDelivered):
    def __init__(self, response: urllib3.BaseHTTPResponse) -> None:
        self.status, text = response.status, response.data[:4000].decode(errors="replace")
        wait = _found(r"^(\d{1,4})$", response.headers.get("retry-after", "")) or (1 if self.status == 429 else 0)
        self.retry_after = int(wait) if self.status == 429 or self.status >= 500 else None
        """In how many seconds the same call may succeed, if it may."""
        request_id = response.headers.get("x-line-request-id") or response.headers.get("x-slack-req-id") or ""
        # An error's message may quote what was sent, so only what is shaped like a name is kept.
        super().__init__(
            f"status {response.status}",
            request_id=_found(r"^([\w-]{1,64})$", request_id),
            property=_found(r'"property": ?"([\w./\[\]-]{1,200})"', text.replace('\\"', "")),
            code=_found(r'"error": ?"([a-z_]{1,64})"', text) or _found(r"^([a-z_]{1,64})$", text),
        )


class Connections:
    def __init__(self) -> None:
        self._used = 0.0

    @cached_property
    def _pool(self) -> urllib3.PoolManager:
        # These limits only free the thread. How long a webhook waits is up to the webhook.
        timeout = urllib3.Timeout(connect=2, read=5)
        return urllib3.PoolManager(maxsize=8, retries=False, timeout=timeout, ssl_context=tls.trusting())

    def send(self, method: str, url: str, body: object = None, headers: Mapping[str, str] = {}) -> bytes:
        sent = {**headers, "Content-Type": "application/json"} if body else headers
        last_used, self._used = self._used, time.time()
        for afresh in (self._used - last_used > IDLE_SECONDS, True):
            if afresh:
                self._pool.clear()
            try:
                response = self._pool.request(
                    method, url, body=encode(body) if body else None, headers=sent, redirect=False
                )
            except (urllib3.exceptions.ProtocolError, urllib3.exceptions.SSLError) as error:
                failure = type(error).__name__  # The other end had dropped the connection.
                continue
            except urllib3.exceptions.HTTPError as error:
                raise NotDelivered(type(error).__name__) from None
            if response.status != 200:
                raise Refused(response)
            return response.data
        raise NotDelivered(failure)


send = Connections().send
begin = ThreadPoolExecutor(max_workers=64, thread_name_prefix="chat").submit


def outcome(pending: Future[ResultT], seconds: float, report: Callable[[Exception], None]) -> ResultT | None:
    """`None` if the call fails or takes longer."""
    try:
        return pending.result(max(seconds, 0))
    except TimeoutError:
        report(NotDelivered("no answer in time"))
    except Exception as error:
        report(error)
    return None


def _found(pattern: str, text: str) -> str | None:
    return found[1] if (found := re.search(pattern, text, re.ASCII)) else None


def encode(body: object) -> bytes:
    # A refusal may quote a lone surrogate, which UTF-8 cannot carry.
    return json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def width(text: str) -> int:
    """Gives the length in UTF-16 units, which is the strictest way in which either platform counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, most: int) -> str:
    if width(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"
