"""`make demo`: computers play a match, and the address of its replay is printed."""

import argparse
import json
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from bot import Json, Problem, call, choose

CREWS = [{"team": team, "role": role} for team in ("red", "blue") for role in ("operative", "spymaster")]
SEATS: dict[str, list[Json]] = {
    "timebomb": [{}] * 5,
    "codenames": [CREWS[0], *CREWS],
    "duet": [{"side": side} for side in "aaabb"],
}
"""The script's seat, and then each computer's."""
UNATTENDED_MINUTES = 10


def is_naisho(server: str) -> bool:
    with suppress(OSError, HTTPException, ValueError), urlopen(f"{server}/v1/health", timeout=5) as response:
        return bool(json.load(response) == {"status": "ok"})
    return False


def start_server(data: Path, attended: bool) -> tuple[str, subprocess.Popen[bytes]]:
    """On a spare port, so that it is never in the way of `make run`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    process = subprocess.Popen(
        [Path(sys.executable).with_name("naisho"), "serve", "--port", str(port), "--data", data],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        # Unattended, it outlives us: it must not hold our caller's pipes open, and an alarm ends it.
        stderr=None if attended else subprocess.DEVNULL,
        start_new_session=not attended,
        preexec_fn=None if attended else lambda: signal.alarm(UNATTENDED_MINUTES * 60),
    )
    while not is_naisho(server := f"http://127.0.0.1:{port}"):
        if process.poll() is not None:
            sys.exit(f"The server could not start. `naisho serve --data {data}` says why.")
        time.sleep(0.1)
    return server, process


def play(server: str, game: str) -> str:
    """Returns the match's id. A match needs a host who is no computer, so this script takes one seat."""
    ticket = call(f"{server}/v1/matches", {"game": game, "name": "Demo"})

    def act(action: Json) -> Json:
        return call(f"{server}/v1/matches/{ticket['match_id']}/actions", action, ticket["token"])

    own_seat, *seats = SEATS[game]
    if own_seat:
        act({"type": "sit"} | own_seat)
    for seat in seats:
        act({"type": "add_computer"} | ({"seat": seat} if seat else {}))
    view = act({"type": "start"})
    while view["status"] == "playing":
        view = act(next_action(view))
    print(f"{len(seats)} computers played {game}. Winner: {view['outcome']['winner']} ({view['outcome']['reason']}).")
    return str(ticket["match_id"])


def next_action(view: Json) -> Json:
    """In Time Bomb it tells the truth and cuts at random. Whenever it can, it leaves the move to a computer."""
    offered = {action["type"] for action in view["legal_actions"]}
    if "claim" in offered and view["you"] not in view["table"]["claims"]:
        hand = view["secret"]["hand"]
        return {"type": "claim", "defuse": hand["defuse"], "boom": hand["boom"] > 0}
    return ("nudge" not in offered and choose(view)) or {"type": "nudge"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="timebomb", choices=SEATS, help="(%(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="where a server may be running already (%(default)s)")
    parser.add_argument(
        "--data", type=Path, default=Path(".naisho"), help="if none is, the folder to use (%(default)s)"
    )
    flags = parser.parse_args()
    if is_naisho(running := f"http://127.0.0.1:{flags.port}"):
        print(f"Replay: {running}/replays/{play(running, flags.game)}")
        return

    attended = sys.stdin.isatty() and sys.stdout.isatty()
    if attended:
        # A script's background job is born ignoring SIGINT, and nothing else would end this one.
        signal.signal(signal.SIGINT, signal.default_int_handler)
    server, process = start_server(flags.data, attended)
    try:
        print(f"Replay: {server}/replays/{play(server, flags.game)}")
        print(f"The match is kept in {flags.data}, so `naisho serve` or `make run` on that folder serves it too.")
        if attended:
            print("Serving until you press Ctrl-C.", flush=True)
            process.wait()
        else:
            print(f"Serving in the background for {UNATTENDED_MINUTES} minutes. To stop sooner: kill {process.pid}")
    except BaseException:
        process.terminate()
        process.wait()
        raise


if __name__ == "__main__":
    try:
        main()
    except Problem as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        pass
