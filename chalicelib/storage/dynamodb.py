"""The store on AWS: one item for each commit, appended by a conditional put."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from botocore.exceptions import ClientError

from chalicelib.storage.aws import unavailable_on_failure, unless_its_condition_fails
from chalicelib.store import BrokenLog, Item

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient

# The deployed template takes its table from here too.
TABLE_SHAPE: dict[str, Any] = {
    "AttributeDefinitions": [
        {"AttributeName": "stream", "AttributeType": "S"},
        {"AttributeName": "version", "AttributeType": "N"},
    ],
    "KeySchema": [{"AttributeName": "stream", "KeyType": "HASH"}, {"AttributeName": "version", "KeyType": "RANGE"}],
    "BillingMode": "PAY_PER_REQUEST",
}
TIME_TO_LIVE: Any = {"AttributeName": "ttl", "Enabled": True}
KEYS_IN_A_BATCH = 100


class DynamoLog:
    def __init__(self, client: "DynamoDBClient", table: str) -> None:
        self._client, self._table = client, table
        client.meta.events.register("before-parse.dynamodb.Query", _pass_items_through, unique_id="items")

    def read(self, stream: str, after: int = 0) -> list[Item]:
        return [_item(raw) for raw in self._query(stream, ">", after)]

    def newest(self, stream: str) -> Item | None:
        raw = next(self._query(stream, ">", 0, ScanIndexForward=False, Limit=1), None)
        return _item(raw) if raw else None

    def grown(self, versions: Mapping[str, int]) -> list[str]:
        following = [{"stream": {"S": stream}, "version": {"N": str(last + 1)}} for stream, last in versions.items()]
        found: list[Any] = []
        with unavailable_on_failure():
            for first in range(0, len(following), KEYS_IN_A_BATCH):
                asked: Any = {
                    "Keys": following[first : first + KEYS_IN_A_BATCH],
                    "ProjectionExpression": "#stream",
                    "ExpressionAttributeNames": {"#stream": "stream"},
                }
                try:
                    answer = self._client.batch_get_item(RequestItems={self._table: asked})
                except ClientError as error:
                    if error.response["Error"]["Code"] != "AccessDeniedException":
                        raise
                    # A server needs no permission but Query and PutItem, so it may have to ask for each stream.
                    keys_only = {"ProjectionExpression": "#stream", "Limit": 1}
                    return [key for key, last in versions.items() if any(self._query(key, ">", last, **keys_only))]
                found += answer["Responses"].get(self._table, [])
        return [raw["stream"]["S"] for raw in found]

    def append(self, item: Item) -> bool:
        with unless_its_condition_fails():
            self._client.put_item(
                TableName=self._table,
                Item=attributes_of(item),
                ConditionExpression="attribute_not_exists(#version)",
                ExpressionAttributeNames={"#version": "version"},
            )
            return True
        return False

    def delete_before(self, stream: str, version: int) -> None:
        for raw in self._query(stream, "<", version):
            with unavailable_on_failure():
                self._client.delete_item(
                    TableName=self._table, Key={"stream": raw["stream"], "version": raw["version"]}
                )

    def overwrite_before(self, stub: Item) -> None:
        with unavailable_on_failure():
            for version in range(1, stub.version):
                self._client.put_item(TableName=self._table, Item=attributes_of(stub._replace(version=version)))

    def streams(self) -> list[str]:
        """This scans the whole table, which the API's role is not allowed to do."""
        pages = self._client.get_paginator("scan").paginate(
            TableName=self._table, ProjectionExpression="#stream", ExpressionAttributeNames={"#stream": "stream"}
        )
        with unavailable_on_failure():
            return list({raw["stream"]["S"] for page in pages for raw in page["Items"]})

    def stored_bytes(self) -> int:
        """DynamoDB updates this figure about every six hours."""
        with unavailable_on_failure():
            return self._client.describe_table(TableName=self._table)["Table"]["TableSizeBytes"]

    def create_table(self) -> bool:
        """Makes the table unless it exists, and says whether expired items will be deleted: dynalite has no TTL."""
        with unavailable_on_failure():
            with suppress(self._client.exceptions.ResourceInUseException):
                self._client.create_table(TableName=self._table, **TABLE_SHAPE)
            self._client.get_waiter("table_exists").wait(
                TableName=self._table, WaiterConfig={"Delay": 1, "MaxAttempts": 120}
            )
            try:
                ttl = self._client.describe_time_to_live(TableName=self._table)["TimeToLiveDescription"]
                if ttl["TimeToLiveStatus"] == "DISABLED":
                    self._client.update_time_to_live(TableName=self._table, TimeToLiveSpecification=TIME_TO_LIVE)
            except ClientError:
                return False
        return True

    def _query(self, stream: str, comparison: str, version: int, **more: Any) -> Iterator[Mapping[str, Any]]:
        while True:
            with unavailable_on_failure():
                page = self._client.query(
                    TableName=self._table,
                    KeyConditionExpression=f"#stream = :stream AND #version {comparison} :version",
                    # `stream` is a reserved word.
                    ExpressionAttributeNames={"#stream": "stream", "#version": "version"},
                    ExpressionAttributeValues={":stream": {"S": stream}, ":version": {"N": str(version)}},
                    ConsistentRead=True,
                    **more,
                )
            yield from page["Items"]
            if "LastEvaluatedKey" not in page:
                return
            more["ExclusiveStartKey"] = page["LastEvaluatedKey"]


def _pass_items_through(response_dict: dict[str, Any], customized_response_dict: dict[str, Any], **_: object) -> None:
    """Skips botocore's parser, which takes most of a cold read's time and changes no string or number."""
    if response_dict["status_code"] == 200:
        customized_response_dict.update(json.loads(response_dict["body"]))
        response_dict["body"] = b"{}"


def attributes_of(item: Item) -> dict[str, Any]:
    attributes: dict[str, Any] = {
        "stream": {"S": item.stream},
        "version": {"N": str(item.version)},
        "format": {"N": str(item.format)},
        "id": {"S": item.id},
        "data": {"S": item.data},
    }
    if item.expires is not None:
        attributes |= {"expires": {"N": str(item.expires)}, "ttl": {"N": str(item.ttl)}}
    return attributes


def _item(raw: Mapping[str, Any]) -> Item:
    try:
        expires = int(raw["expires"]["N"]) if "expires" in raw else None
        return Item(
            raw["stream"]["S"],
            int(raw["version"]["N"]),
            int(raw["format"]["N"]),
            raw["id"]["S"],
            expires,
            raw["data"]["S"],
        )
    except (KeyError, ValueError):
        raise BrokenLog(f"version {raw['version']['N']} lacks an attribute") from None
