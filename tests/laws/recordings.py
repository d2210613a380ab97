"""Logs in format 1, with the answers that they gave when they were recorded. Neither is ever rewritten.

    python -m tests.laws.recordings GAME TABLE [SEED] [--erased] [--kind computers | talk | lock]

records one more: `<name>.jsonl` has an item on each line, and `<name>.answers.xz` is JSON.
"""

import argparse
import json
import lzma
from pathlib import Path

from chalicelib.store import Item
from naisho.testing import logs
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.laws.evening import evening, evening_with_a_lock, evening_with_computers, evening_with_talk
from tests.laws.kit import table_of

FOLDER = Path(__file__).with_name("recorded")
NAMES = sorted(file.stem for file in FOLDER.glob("*.jsonl"))
KINDS = {"computers": evening_with_computers, "talk": evening_with_talk, "lock": evening_with_a_lock}


def items_of(name):
    rows = map(json.loads, (FOLDER / f"{name}.jsonl").read_bytes().splitlines())
    return [Item(**row) for row in rows]


def answers_of(name):
    """Each request, with the status and body of its answer."""
    return json.loads(lzma.decompress((FOLDER / f"{name}.answers.xz").read_bytes()))


def ask(api, request):
    answer = api.call(request["method"], request["path"], request["body"].encode(), headers=request["headers"])
    return {"status": answer.status, "body": answer.json if answer.status < 300 else {"code": answer.json["code"]}}


def record(name, played, erased=False):
    api = HandlerApi(wire(logs.holding(played.items)))
    matches = [played.group] if erased else [played.group, played.follow_up]
    if erased:
        api.wiring.journal.erase(played.group.id)

    seats = ["all", "public", *sorted(filter(None, logs.seats(played.log).values()))]
    paths = [f"{played.group.path}/replay?as={seat}&limit=500" for seat in seats[: 1 if erased else None]]
    paths += [match.path + route for match in matches for route in ("", "/events?limit=500")]
    room = getattr(played, "room", None)
    paths += [room.path] if room else []
    requests = [{"method": "GET", "path": path, "body": "", "headers": {}} for path in paths]
    # Tokens, key hashes and the match id that a key gives are part of the format too: a repeat must be recognised.
    for command in (played.commands[0], played.commands[-3]):
        requests.append(
            {"method": "POST", "path": command.path, "body": command.body.decode(), "headers": command.headers}
        )

    items = [item for match in matches for item in api.wiring.log.read(f"match#{match.id}")]
    items += api.wiring.log.read(f"room#{room.id}") if room else []
    rows = "".join(json.dumps(item._asdict(), ensure_ascii=False, separators=(",", ":")) + "\n" for item in items)
    answers = json.dumps([{"request": request, "answer": ask(api, request)} for request in requests])
    for suffix, content in ((".jsonl", rows.encode()), (".answers.xz", lzma.compress(answers.encode()))):
        with (FOLDER / (name + suffix)).open("xb") as file:
            file.write(content)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Records an evening of random play at one of a game's TABLES.")
    parser.add_argument("game")
    parser.add_argument("table")
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--erased", action="store_true", help="record what is left once the match is erased")
    parser.add_argument("--kind", choices=KINDS, help="record an evening with computers, talk and a bot, or a lock")
    flags = parser.parse_args()
    table = table_of(flags.game, flags.table)
    name = "-".join(filter(None, [f"{table}-{flags.seed}", "erased" * flags.erased, flags.kind]))
    try:
        record(name, KINDS.get(flags.kind, evening)(table, flags.seed), flags.erased)
    except FileExistsError as error:
        parser.exit(1, f"{error.filename} exists, and a recording is never replaced. Choose another seed.\n")
