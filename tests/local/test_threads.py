"""Where the local server does its work. tests/laws/test_costs.py checks which requests count as costly."""

import asyncio
import json
import threading

from chalicelib.local import gateway
from chalicelib.local.server import LocalServer
from chalicelib.local.threads import THREADS
from chalicelib.matches.log import codec
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import Group


async def call(server, method, path, body=None, token=None):
    """The status of one request."""
    path, _, query = path.partition("?")
    headers = [(b"authorization", f"Bearer {token}".encode())] if token else []
    scope = {"type": "http", "method": method, "path": path, "raw_path": path.encode(), "client": None}
    received, sent = asyncio.Queue(), asyncio.Queue()
    received.put_nowait({"type": "http.request", "body": json.dumps(body).encode(), "more_body": False})
    await server(scope | {"query_string": query.encode(), "headers": headers}, received.get, sent.put)
    return sent.get_nowait()["status"]


def test_moves_and_views_are_answered_while_more_costly_requests_than_there_are_threads_go_on(monkeypatch):
    wiring, released, invoke = wire(), threading.Event(), gateway.invoke
    server, group = LocalServer(wiring), Group.gather(HandlerApi(wiring), "timebomb", 4)

    def slow_to_word(app, method, target, *more):
        assert "captions" not in target or released.wait(60)
        return invoke(app, method, target, *more)

    async def evening():
        flood = asyncio.gather(*(call(server, "POST", "/v1/captions", {"frames": []}) for _ in range(THREADS + 1)))
        await asyncio.sleep(0)
        assert await call(server, "POST", f"{group.path}/actions", {"type": "start"}, group.tokens["p1"]) == 200
        assert await call(server, "GET", group.path) == 200
        released.set()
        assert set(await flood) == {200}

    monkeypatch.setattr(gateway, "invoke", slow_to_word)
    asyncio.run(evening())


def test_another_servers_commits_are_not_folded_on_the_event_loop_for_a_view_or_a_push(monkeypatch):
    wiring, folders, decode = wire(), set(), codec.decode
    server, group = LocalServer(wiring), Group.gather(HandlerApi(wire(wiring.log, seed=1)), "timebomb", 1)

    def noting_the_thread(item, game):
        folders.add(threading.current_thread())
        return decode(item, game)

    async def evening():
        said, heard = asyncio.Queue(), asyncio.Queue()
        said.put_nowait({"type": "websocket.connect"})
        said.put_nowait({"type": "websocket.receive", "text": json.dumps({"watch": group.id, "after": 0})})
        life = asyncio.Queue()
        life.put_nowait({"type": "lifespan.startup"})
        serving = asyncio.gather(
            server({"type": "lifespan"}, life.get, asyncio.Queue().put),
            server({"type": "websocket", "path": "/v1/live"}, said.get, heard.put),
        )
        await heard.get(), await heard.get()
        await asyncio.to_thread(group.join, "pushed")
        assert json.loads((await heard.get())["text"])["view"]["version"] == 2
        await asyncio.to_thread(group.join, "viewed")
        assert await call(server, "GET", f"{group.path}?after=0") == 200
        said.put_nowait({"type": "websocket.disconnect"})
        life.put_nowait({"type": "lifespan.shutdown"})
        await serving

    monkeypatch.setattr(codec, "decode", noting_the_thread)
    asyncio.run(evening())
    assert folders and threading.current_thread() not in folders
