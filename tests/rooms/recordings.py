"""Records a room with its answers: `python -m tests.rooms.recordings NAME`. It refuses to replace a recording."""

import json
import sys
from pathlib import Path
from random import Random

from chalicelib.rooms.erasing import erase
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.logs import stored
from tests.support.room import Room

RECORDED = Path(__file__).parent / "recorded"


def record():
    """The room has an erased match, an aborted one, a rematch, a keyed join, and a match that is being played."""
    api = HandlerApi(wire(seed="recording"))
    room, key = Room(api, "timebomb", "あき", "Ben"), {"Idempotency-Key": "the-key-of-a-recorded-join"}
    first = room.play(1)
    room.join("あき", "ちか").play(2)
    room.join("Ben", "ちか")
    erase(api.wiring.journal, api.wiring.rooms.log, first.id)
    room.keep(ticket := room.knock("Dan", headers=key).ok(201))
    room.group = room.play(3).rematch()
    room.group.act("p1", "abort")
    room.join("あき", "Dan").play(4)
    group = room.join("あき", "Ben").group.start()
    group.act(*group.next_move(Random(5)))
    head = {"answer": room.get(), "tokens": group.tokens, "key": key, "token_of_the_key": ticket["token"]}
    return [head, *stored(api.wiring.log)]


if __name__ == "__main__":
    lines = [json.dumps(line, ensure_ascii=False) + "\n" for line in record()]
    with (RECORDED / f"{sys.argv[1]}.jsonl").open("x", encoding="utf-8") as file:
        file.writelines(lines)
