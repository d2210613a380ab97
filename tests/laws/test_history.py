"""Any prefix of any log folds to the same state: warm or cold, on any store, in any process."""

import json
import os
import subprocess
import sys
from hashlib import sha256

import pytest

from chalicelib.matches.log.cache import MatchCache
from chalicelib.store import Item
from naisho.testing import logs
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from naisho.testing.replays import require_true_replays
from naisho.testing.world import World
from tests.laws.evening import evening, fresh_evening
from tests.laws.kit import TABLES, every_table, one_table_of_each_game
from tests.support.processes import ROOT


def essence(history):
    commits = [moment.commit for moment in history.tail]
    return history.match, [commit.events for commit in commits], history.receipts


def folded(wiring, items):
    return essence(wiring.journal.load(logs.match_id(items)))


@every_table
@pytest.mark.parametrize("stride", [1, 7])
def test_a_warm_instance_folds_every_prefix_as_a_cold_one_does(table, stride):
    items, warm, cold = evening(table).log, wire(), World()
    for start in range(0, len(items), stride):
        logs.holding(items[start : start + stride], warm.log)
        assert folded(warm, items) == essence(cold.at(items[: start + stride]).history)


@every_table
def test_the_instance_that_wrote_a_log_holds_what_a_reader_folds_from_it(table):
    played = evening(table)
    assert essence(played.wiring.cache.get(played.group.id)) == folded(
        wire(played.wiring.log, games=table.subject.games), played.log
    )


@one_table_of_each_game
def test_with_no_memory_at_all_the_same_evening_writes_the_same_log(table):
    forgetful = fresh_evening(table, cache=MatchCache(max_bytes=0))
    assert [item.data for item in forgetful.items] == [item.data for item in evening(table).items]


@one_table_of_each_game
@pytest.mark.parametrize("store", ["sqlite", "dynalite"])
def test_every_store_folds_every_prefix_the_same(table, store, open_log):
    items, warm, in_memory = evening(table).log, wire(open_log(store)), wire()
    for item in items:
        assert warm.log.append(item) and in_memory.log.append(item)
        assert folded(warm, items) == folded(in_memory, items)
    assert warm.log.read(items[0].stream) == items


@one_table_of_each_game
def test_a_replay_shows_each_seat_what_it_saw_at_the_time(table):
    require_true_replays(table.subject, evening(table).log)


def digest_of_all_answers(all_logs):
    """Of the view of every holder at every prefix, legal actions included, and of the replay."""
    digest = sha256()
    for items in all_logs:
        api = HandlerApi(wire())
        for item in items:
            api.wiring.log.append(item)
            for holder, seat in logs.seats(items[: item.version]).items():
                if seat:
                    digest.update(api.wiring.service.look(logs.match_id(items), holder).model_dump_json().encode())
        digest.update(api.get(f"{logs.path(items)}/replay").body)
    return digest.hexdigest()


@pytest.mark.slow
def test_another_process_gives_the_same_answers_to_the_byte():
    all_logs = [evening(table).log for table in TABLES]
    # Sets of strings are ordered by a hash that differs between processes.
    other_hashes = {"PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1", "TZ": "Asia/Tokyo"}
    elsewhere = subprocess.run(
        [sys.executable, "-m", "tests.laws.test_history"],
        input=json.dumps(all_logs),
        env=os.environ | other_hashes,
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert elsewhere.stdout.strip() == digest_of_all_answers(all_logs), elsewhere.stderr


if __name__ == "__main__":
    print(digest_of_all_answers([[Item(*item) for item in items] for items in json.load(sys.stdin)]))
