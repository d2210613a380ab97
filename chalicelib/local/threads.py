"""Which threads serve a request, so that no kind of request can take them all from another."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qsl, unquote

from chalicelib.api.app import ROUTES
from chalicelib.local import gateway
from chalicelib.matches.auth.ids import read_match_id
from chalicelib.matches.log.cache import MatchCache
from chalicelib.sdk import Refusal

THREADS = 32
"""Reads get this many threads. Writes get as many again, since they may all be waiting for a lock."""
COSTLY_THREADS = 2
"""Python runs one thread at a time, so every further one that computes makes each move wait longer for its turn."""
MAX_USUAL_BODY = 8192
"""Only a word list makes a body longer than this."""


class Threads:
    def __init__(self, cache: MatchCache) -> None:
        self._cache = cache
        self.reading, self.writing = ThreadPoolExecutor(THREADS), ThreadPoolExecutor(THREADS)
        self.costly = ThreadPoolExecutor(COSTLY_THREADS)
        self.waking = ThreadPoolExecutor(1)
        """One commit may end a thousand waits. Their answers queue here, and so not before anybody's move."""

    def for_request(self, method: str, target: str, body: bytes) -> ThreadPoolExecutor:
        path, _, query = target.partition("?")
        resource, parameters = gateway.resolve(path)
        route = ROUTES.get(resource or "", {}).get("GET" if method == "HEAD" else method)
        if route is None:
            return self.reading
        if route.costly or ((route.body or route.waits) and len(body) > MAX_USUAL_BODY):
            return self.costly
        if route.query and "match_id" in parameters:
            after = dict(parse_qsl(query)).get("after", route.query.model_fields["after"].default)
            if after is not None and self._rereads_the_log(parameters["match_id"], after):
                return self.costly
        # `/v1/ready` takes the write lock.
        return self.writing if method == "POST" or resource == "/v1/ready" else self.reading

    def _rereads_the_log(self, typed_id: str, after: str | int) -> bool:
        """Whether the request asks for commits that are older than those which the cache keeps of its match."""
        try:
            history = self._cache.get(read_match_id(unquote(typed_id)))
            return history is not None and float(after) < history.tail[0].before.version
        except (Refusal, ValueError, TypeError):
            return False
