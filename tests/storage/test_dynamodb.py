import json
import uuid
from random import Random

import pytest
from botocore.exceptions import ClientError, ReadTimeoutError
from moto import mock_aws

from chalicelib.storage.aws import client
from chalicelib.storage.dynamodb import DynamoLog
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.client import fresh_key
from tests.support.group import Group


@pytest.fixture
def dynamodb(dynalite):
    return client("dynamodb", endpoint_url=dynalite)


@pytest.fixture
def group(dynamodb):
    log = DynamoLog(dynamodb, f"naisho-{uuid.uuid4()}")
    log.create_table()
    return Group.gather(HandlerApi(wire(log)), "timebomb", 4).start()


def recorded(dynamodb):
    calls = []
    dynamodb.meta.events.register(
        "before-call.dynamodb", lambda model, params, **_: calls.append((model.name, json.loads(params["body"])))
    )
    return calls


@pytest.mark.parametrize(("instance", "after"), [("warm", "5"), ("cold", "0")])
def test_a_command_is_one_consistent_query_and_one_conditional_put(dynamodb, group, instance, after):
    move = group.next_move(Random(0))
    there = group if instance == "warm" else group.through(HandlerApi(wire(group.api.wiring.log)))
    calls = recorded(dynamodb)
    there.send(*move, headers=fresh_key()).ok()
    assert [name for name, _ in calls] == ["Query", "PutItem"]
    (_, query), (_, put) = calls
    assert (query["ConsistentRead"], query["ExpressionAttributeValues"][":version"]) == (True, {"N": after})
    assert put["ConditionExpression"] == "attribute_not_exists(#version)"
    assert put["Item"].keys() == {"stream", "version", "format", "id", "expires", "ttl", "data"}


def test_a_view_and_a_refusal_are_one_query_each(dynamodb, group):
    calls = recorded(dynamodb)
    group.view("p2")
    group.send("p2", "abort").refused("host_only")
    assert [name for name, _ in calls] == ["Query", "Query"]


def test_a_put_that_boto3_sends_again_after_a_lost_reply_is_one_move(dynamodb, group):
    sent = []

    def lose_the_first_reply(request, **_):
        sent.append(request)
        if len(sent) == 1:
            dynamodb._endpoint.http_session.send(request)
            raise ReadTimeoutError(endpoint_url=request.url)

    move = group.next_move(Random(0))
    dynamodb.meta.events.register("before-send.dynamodb.PutItem", lose_the_first_reply)
    assert len(group.act(*move)["table"]["cuts"]) == 1
    assert len(sent) == 2


def test_a_missing_table_is_503(dynamodb):
    HandlerApi(wire(DynamoLog(dynamodb, "missing"))).get("/v1/matches/000000000000").refused("unavailable")


def test_creating_the_table_sets_its_ttl_and_is_safe_to_repeat():
    with mock_aws():
        dynamodb = client("dynamodb")
        assert [DynamoLog(dynamodb, "naisho").create_table() for _ in range(2)] == [True, True]
        ttl = dynamodb.describe_time_to_live(TableName="naisho")["TimeToLiveDescription"]
    assert ttl == {"TimeToLiveStatus": "ENABLED", "AttributeName": "ttl"}


@pytest.mark.parametrize(
    ("denied", "operations"), [(False, ["BatchGetItem"]), (True, ["BatchGetItem", "Query", "Query"])]
)
def test_polling_reads_keys_alone_and_needs_no_further_permission(dynamodb, group, denied, operations):
    def deny(**_):
        raise ClientError({"Error": {"Code": "AccessDeniedException"}}, "BatchGetItem")

    calls, stream = recorded(dynamodb), f"match#{group.id}"
    if denied:
        dynamodb.meta.events.register("before-send.dynamodb.BatchGetItem", deny)
    assert group.api.wiring.log.grown({stream: 4, "match#IDLE": 1}) == [stream]
    assert [name for name, _ in calls] == operations
    assert all('"ProjectionExpression": "#stream"' in json.dumps(asked) for _, asked in calls)
