"""The pusher's Lambda functions, on moto's tables and with sockets that are lists."""

import json
from collections import defaultdict
from unittest.mock import patch

import pytest
from moto import mock_aws

from chalicelib.matches.log.store import StoreUnavailable
from chalicelib.push.handlers import on_commits, on_message
from chalicelib.push.pusher import Pusher
from chalicelib.settings import BadSetting
from chalicelib.storage.aws import GatewaySockets, client
from chalicelib.storage.watchers import WATCHERS_SHAPE, DynamoWatchers
from chalicelib.wiring import pusher_for_lambda
from tests.support.group import Group
from tests.support.listener import Listener
from tests.support.loopback import on_loopback


class Bell:
    def __init__(self, api, clock):
        self.dynamodb = client("dynamodb")
        self.dynamodb.create_table(TableName="watchers", **WATCHERS_SHAPE)
        self.watchers = DynamoWatchers(self.dynamodb, "watchers", clock)
        self.heard, self.trouble, self.lines = defaultdict(list), {}, []
        pusher = Pusher(Listener(api.wiring).fan_out, self.watchers, self)
        self._watch = on_message(lambda: pusher, self._write)
        self._ring = on_commits(lambda: pusher, self._write)

    def send(self, connection, text):
        if self.trouble.get(connection) == "failing":
            raise StoreUnavailable("PostToConnection: 500")
        self.heard[connection].append(json.loads(text))
        return self.trouble.get(connection, "sent")

    def say(self, connection, body):
        self._watch({"requestContext": {"connectionId": connection}, "body": body}, None)
        return self.heard[connection].pop()

    def notify(self, *changes):
        records = [
            {"eventName": change, "dynamodb": {"Keys": {"stream": {"S": stream}, "version": {"N": str(version)}}}}
            for change, stream, version in changes
        ]
        self._ring({"Records": records}, None)

    def _write(self, **fields):
        self.lines.append(fields)


@pytest.fixture
def bell(api, clock):
    with mock_aws():
        yield Bell(api, clock)


def test_a_renewed_watch_is_one_row_that_lasts_two_more_hours(bell, api, clock):
    group = Group.gather(api, "timebomb", 2)
    for _ in range(2):
        clock.advance(minutes=5)
        assert bell.say("a", json.dumps({"watch": group.id})) == {"match_id": group.id, "version": 2}
    [row] = bell.dynamodb.scan(TableName="watchers")["Items"]
    assert int(row["ttl"]["N"]) == clock().timestamp() + 7200


@pytest.mark.parametrize(
    ("body", "code"),
    [(None, "malformed_json"), ('{"watch": 1}', "invalid_request"), ('{"watch": "000000000000"}', "match_not_found")],
)
def test_a_bad_message_gets_an_error_and_leaves_no_watch(bell, body, code):
    assert bell.say("a", body) == {"error": code}
    assert bell.lines[-1]["code"] == code
    assert bell.dynamodb.scan(TableName="watchers")["Items"] == []


def test_a_batch_rings_each_matchs_own_watchers_once_with_its_newest_version(bell):
    bell.watchers.add("ONE", "a", None, False)
    bell.watchers.add("TWO", "b", None, False)
    bell.ring(*[("INSERT", "match#ONE", version) for version in (9, 11, 10)], ("INSERT", "match#TWO", 2))
    assert bell.heard == {"a": [{"match_id": "ONE", "version": 11}], "b": [{"match_id": "TWO", "version": 2}]}


def test_a_batch_is_one_update_and_a_row_holds_no_token_or_seat(bell, api):
    group = Group.gather(api, "timebomb", 2)
    bell.say("a", json.dumps({"watch": group.id, "after": 2, "token": group.tokens["p2"]}))
    group.join("n3")
    group.start()
    bell.ring(*[("INSERT", f"match#{group.id}", version) for version in (4, 3)])
    assert [message["view"] for message in bell.heard["a"]] == [group.view("p2") | {"commits": group.commits()[2:]}]
    [row] = bell.dynamodb.scan(TableName="watchers")["Items"]
    assert row.keys() == {"match", "connection", "holder", "updates", "ttl"}
    assert row["holder"]["S"] == api.wiring.service.signer.holder(group.id, group.tokens["p2"])


def test_a_lost_seat_is_told_once_and_spares_a_watch_that_has_replaced_it(bell, api):
    group = Group.gather(api, "timebomb", 2)
    for connection in "ab":
        bell.say(connection, json.dumps({"watch": group.id, "after": 2, "token": group.tokens["p2"]}))
    group.act("p1", "kick", player="p2")
    listed = bell.watchers.of(group.id)
    bell.say("b", json.dumps({"watch": group.id, "after": 3}))
    with patch.object(bell.watchers, "of", return_value=listed):
        bell.ring(("INSERT", f"match#{group.id}", 3))
    assert bell.heard["a"] == [{"error": "token_revoked", "match_id": group.id}]
    assert list(bell.watchers.of(group.id)) == ["b"]


def test_a_deletion_or_a_chats_item_rings_nobody(bell):
    bell.watchers.add("ONE", "a", None, False)
    bell.watchers.add("chat#ONE", "a", None, False)
    bell.ring(("REMOVE", "match#ONE", 3), ("INSERT", "chat#ONE", 1))
    assert bell.heard == {}


def test_a_gone_socket_is_dropped_and_a_busy_one_is_kept(bell):
    bell.trouble = {"a": "gone", "b": "busy"}
    for connection in "abc":
        bell.watchers.add("ONE", connection, None, False)
    bell.ring(("INSERT", "match#ONE", 2))
    assert list(bell.watchers.of("ONE")) == ["b", "c"]
    assert bell.lines[-1].items() >= {"sent": 1, "gone": 1, "busy": 1}.items()


def test_a_failed_post_fails_the_batch_after_the_others_are_rung(bell):
    bell.trouble = {"a": "failing"}
    for connection in "ab":
        bell.watchers.add("ONE", connection, None, False)
    with pytest.raises(StoreUnavailable):
        bell.ring(("INSERT", "match#ONE", 2))
    assert list(bell.heard) == ["b"]
    assert bell.lines[-1]["error"] == {"type": "StoreUnavailable"}


def test_without_its_table_a_watch_is_told_unavailable_and_a_batch_fails(bell, api):
    bell.dynamodb.delete_table(TableName="watchers")
    assert bell.say("a", json.dumps({"watch": Group.gather(api, "timebomb", 1).id})) == {"error": "unavailable"}
    assert bell.lines[-1]["cause"] == "PutItem: ResourceNotFoundException"
    with pytest.raises(StoreUnavailable, match="Query: ResourceNotFoundException"):
        bell.ring(("INSERT", "match#ONE", 2))


THROTTLED = (429, {"x-amzn-ErrorType": "LimitExceededException"}, b"{}")


@pytest.mark.parametrize(
    ("first", "delivery", "posts"),
    [(THROTTLED, "busy", 1), (None, "sent", 2)],
)
def test_a_busy_socket_is_posted_to_once_and_a_dropped_connection_again(monkeypatch, first, delivery, posts):
    received = []

    def gateway(post):
        received.append(post)
        return first if len(received) == 1 else (200, {}, b"")

    with on_loopback(gateway) as url:
        monkeypatch.setenv("AWS_ENDPOINT_URL_APIGATEWAYMANAGEMENTAPI", url)
        assert (GatewaySockets().send("a", "{}"), len(received)) == (delivery, posts)


def test_a_missing_watchers_table_is_named():
    with pytest.raises(BadSetting, match="NAISHO_WATCHERS_TABLE"):
        pusher_for_lambda({})
