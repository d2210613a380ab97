"""The pusher's Lambda functions, on moto's tables and with sockets that are lists."""

import json
from collections import defaultdict
from unittest.mock import patch

import pytest
from moto import mock_aws

from chalicelib.push.handlers import on_commits, on_message
from chalicelib.push.pusher import Pusher
from chalicelib.settings import BadSetting
from chalicelib.storage.aws import GatewaySockets, client
from chalicelib.storage.watchers import WATCHERS_SHAPE, DynamoWatchers
from chalicelib.store import StoreUnavailable
from chalicelib.wiring import pusher_for_lambda
from naisho.testing.listener import Listener
from tests.support.group import Group
from tests.support.loopback import on_loopback


class Functions:
    def __init__(self, api, clock):
        self.dynamodb = client("dynamodb")
        self.dynamodb.create_table(TableName="watchers", **WATCHERS_SHAPE)
        self.watchers = DynamoWatchers(self.dynamodb, "watchers", clock)
        self.heard, self.trouble, self.lines = defaultdict(list), {}, []
        pusher = Pusher(Listener(api.wiring).fan_out, self.watchers, self)
        self._watch = on_message(lambda: pusher, self._write)
        self._notify = on_commits(lambda: pusher, self._write)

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
        self._notify({"Records": records}, None)

    def _write(self, **fields):
        self.lines.append(fields)


@pytest.fixture
def functions(api, clock):
    with mock_aws():
        yield Functions(api, clock)


def test_a_renewed_watch_is_one_row_that_lasts_two_more_hours(functions, api, clock):
    group = Group.gather(api, "timebomb", 2)
    for _ in range(2):
        clock.advance(minutes=5)
        assert functions.say("a", json.dumps({"watch": group.id})) == {"match_id": group.id, "version": 2}
    [row] = functions.dynamodb.scan(TableName="watchers")["Items"]
    assert int(row["ttl"]["N"]) == clock().timestamp() + 7200


@pytest.mark.parametrize(
    ("body", "code"),
    [(None, "malformed_json"), ('{"watch": 1}', "invalid_request"), ('{"watch": "000000000000"}', "match_not_found")],
)
def test_a_bad_message_gets_an_error_and_leaves_no_watch(functions, body, code):
    assert functions.say("a", body) == {"error": code}
    assert functions.lines[-1]["code"] == code
    assert functions.dynamodb.scan(TableName="watchers")["Items"] == []


def test_a_batch_notifies_each_matchs_own_watchers_once_with_its_newest_version(functions):
    functions.watchers.add("ONE", "a", None, False)
    functions.watchers.add("TWO", "b", None, False)
    functions.notify(*[("INSERT", "match#ONE", version) for version in (9, 11, 10)], ("INSERT", "match#TWO", 2))
    assert functions.heard == {"a": [{"match_id": "ONE", "version": 11}], "b": [{"match_id": "TWO", "version": 2}]}


def test_a_batch_is_one_update_and_a_row_holds_no_token_or_seat(functions, api):
    group = Group.gather(api, "timebomb", 2)
    functions.say("a", json.dumps({"watch": group.id, "after": 2, "token": group.tokens["p2"]}))
    group.join("n3")
    group.start()
    functions.notify(*[("INSERT", f"match#{group.id}", version) for version in (4, 3)])
    assert [message["view"] for message in functions.heard["a"]] == [
        group.view("p2") | {"commits": group.commits()[2:]}
    ]
    [row] = functions.dynamodb.scan(TableName="watchers")["Items"]
    assert row.keys() == {"match", "connection", "holder", "updates", "ttl"}
    assert row["holder"]["S"] == api.wiring.service.signer.holder(group.id, group.tokens["p2"])


def test_a_watchers_row_remembers_that_it_asked_for_changes(functions, api):
    group = Group.gather(api, "timebomb", 2)
    functions.say("a", json.dumps({"watch": group.id, "after": 2, "changes": True}))
    group.start()
    functions.notify(("INSERT", f"match#{group.id}", 3))
    assert [message["view"]["commits"] for message in functions.heard["a"]] == [group.commits(changes=True)[2:]]


def test_a_lost_seat_is_told_once_and_spares_a_watch_that_has_replaced_it(functions, api):
    group = Group.gather(api, "timebomb", 2)
    for connection in "ab":
        functions.say(connection, json.dumps({"watch": group.id, "after": 2, "token": group.tokens["p2"]}))
    group.act("p1", "kick", player="p2")
    listed = functions.watchers.of(group.id)
    functions.say("b", json.dumps({"watch": group.id, "after": 3}))
    with patch.object(functions.watchers, "of", return_value=listed):
        functions.notify(("INSERT", f"match#{group.id}", 3))
    assert functions.heard["a"] == [{"error": "token_revoked", "match_id": group.id}]
    assert list(functions.watchers.of(group.id)) == ["b"]


def test_a_deletion_or_a_chats_item_notifies_nobody(functions):
    functions.watchers.add("ONE", "a", None, False)
    functions.watchers.add("chat#ONE", "a", None, False)
    functions.notify(("REMOVE", "match#ONE", 3), ("INSERT", "chat#ONE", 1))
    assert functions.heard == {}


def test_a_gone_socket_is_dropped_and_a_busy_one_is_kept(functions):
    functions.trouble = {"a": "gone", "b": "busy"}
    for connection in "abc":
        functions.watchers.add("ONE", connection, None, False)
    functions.notify(("INSERT", "match#ONE", 2))
    assert list(functions.watchers.of("ONE")) == ["b", "c"]
    assert functions.lines[-1].items() >= {"sent": 1, "gone": 1, "busy": 1}.items()


def test_a_failed_post_fails_the_batch_after_the_others_are_notified(functions):
    functions.trouble = {"a": "failing"}
    for connection in "ab":
        functions.watchers.add("ONE", connection, None, False)
    with pytest.raises(StoreUnavailable):
        functions.notify(("INSERT", "match#ONE", 2))
    assert list(functions.heard) == ["b"]
    assert functions.lines[-1]["error"] == {"type": "StoreUnavailable"}


def test_without_its_table_a_watch_is_told_unavailable_and_a_batch_fails(functions, api):
    functions.dynamodb.delete_table(TableName="watchers")
    assert functions.say("a", json.dumps({"watch": Group.gather(api, "timebomb", 1).id})) == {"error": "unavailable"}
    assert functions.lines[-1]["cause"] == "PutItem: ResourceNotFoundException"
    with pytest.raises(StoreUnavailable, match="Query: ResourceNotFoundException"):
        functions.notify(("INSERT", "match#ONE", 2))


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
