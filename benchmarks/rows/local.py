"""A durable move on a local server, until four clients have their new view."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from websockets.sync.client import connect

from benchmarks.calls import MATCH, Call, Connection
from benchmarks.figures import Line, interleave
from benchmarks.processes import TIMEOUT_SECONDS, Process, listening, naisho_serve, running
from benchmarks.scripts import NAMES

PEER = Path(__file__).parents[1] / "peers/boardgame"
ROUNDS = 40
WARM_UP = 300
"""Matches. Node compiles as it goes, and the peer is a quarter slower after 100 than after 300 or 700."""


def measure() -> Iterator[Line]:
    with (
        naisho_serve() as (server, port, _),
        TemporaryDirectory() as folder,
        listening("node", PEER / "server.js", folder) as (peer, peer_port),
        running("node", PEER / "clients.js", str(peer_port)) as clients,
    ):
        sides = {"ours": partial(_our_match, server, port), "theirs": partial(_their_match, peer, clients)}
        taken = interleave(sides, ROUNDS, WARM_UP)
        yield Line("CPU for a move", "boardgame.io", taken["ours"], taken["theirs"], 1.0)
        memory = [server.memory_mb()], [peer.memory_mb()]
        yield Line(f"Memory after {WARM_UP + ROUNDS} matches", "boardgame.io", *memory, 0.6, "MB")


def _our_match(server: Process, port: int) -> float:
    """As the web app does it: one request with `after`, and an update pushed to each of the four."""
    match_id, tokens = _started(Connection(port))
    phones = {player: Connection(port) for player in tokens}
    with ExitStack() as sockets:
        watching = {player: sockets.enter_context(connect(f"ws://127.0.0.1:{port}/v1/live")) for player in tokens}

        def pushed() -> dict[str, Any]:
            return {player: json.loads(socket.recv(TIMEOUT_SECONDS))["view"] for player, socket in watching.items()}

        for player, socket in watching.items():
            socket.send(json.dumps({"watch": match_id, "after": 0, "token": tokens[player]}))
        views = pushed()

        began, moves = server.cpu_ms(), 0
        while waiting_for := views["p1"]["waiting_for"]:
            nipper, after = waiting_for[0], {"after": views["p1"]["version"]}
            cut = next(action for action in views[nipper]["legal_actions"] if action["type"] == "cut")
            phones[nipper].send(Call(f"{MATCH}/actions", match_id, tokens[nipper], cut, after).event())
            views, moves = pushed(), moves + 1
        return (server.cpu_ms() - began) / moves


def _started(connection: Connection) -> tuple[str, dict[str, str]]:
    """A new match's id, and its players' tokens."""
    host = connection.send(Call("/v1/matches", body={"game": "timebomb", "name": NAMES[0]}).event())
    match_id = host["match_id"]
    guests = [connection.send(Call(f"{MATCH}/players", match_id, body={"name": name}).event()) for name in NAMES[1:]]
    connection.send(Call(f"{MATCH}/actions", match_id, host["token"], {"type": "start"}).event())
    return match_id, {ticket["player_id"]: ticket["token"] for ticket in (host, *guests)}


def _their_match(server: Process, clients: Process) -> float:
    clients.ask("sit")
    began = server.cpu_ms()
    moves = int(clients.ask("play"))
    used = server.cpu_ms() - began
    clients.ask("leave")
    return used / moves
