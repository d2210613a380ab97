"""Who watches which match, on AWS. The table is disposable: clients renew their watch every five minutes."""

from typing import TYPE_CHECKING, Any, cast

from chalicelib.matches.state import Holder
from chalicelib.matches.times import Clock
from chalicelib.matches.views.story import NO_EXTRAS, Extras
from chalicelib.sdk import Language
from chalicelib.storage.aws import unavailable_on_failure, unless_its_condition_fails

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient

WATCHERS_SHAPE: dict[str, Any] = {
    "AttributeDefinitions": [
        {"AttributeName": "match", "AttributeType": "S"},
        {"AttributeName": "connection", "AttributeType": "S"},
    ],
    "KeySchema": [{"AttributeName": "match", "KeyType": "HASH"}, {"AttributeName": "connection", "KeyType": "RANGE"}],
    "BillingMode": "PAY_PER_REQUEST",
}
MAX_CONNECTION_SECONDS = 2 * 60 * 60


class DynamoWatchers:
    def __init__(self, client: "DynamoDBClient", table: str, clock: Clock) -> None:
        self._client, self._table, self._clock = client, table, clock

    def add(
        self, match_id: str, connection: str, holder: Holder | None, wants_updates: bool, extras: Extras = NO_EXTRAS
    ) -> None:
        ttl = int(self._clock().timestamp()) + MAX_CONNECTION_SECONDS
        row = _key(match_id, connection)
        row.update(ttl={"N": str(ttl)}, updates={"BOOL": wants_updates})
        if holder:
            row["holder"] = {"S": holder}
        if extras.changes:
            row["changes"] = {"BOOL": True}
        if extras.screen:
            row["screen"] = {"S": extras.screen}
        with unavailable_on_failure():
            self._client.put_item(TableName=self._table, Item=row)

    def drop(self, match_id: str, connection: str, holder: Holder | None = None) -> None:
        still_theirs: dict[str, Any] = {
            "ConditionExpression": "holder = :holder",
            "ExpressionAttributeValues": {":holder": {"S": holder}},
        }
        key = _key(match_id, connection)
        with unless_its_condition_fails():
            self._client.delete_item(TableName=self._table, Key=key, **(still_theirs if holder else {}))

    def of(self, match_id: str) -> dict[str, tuple[Holder | None, bool, Extras]]:
        pages = self._client.get_paginator("query").paginate(
            TableName=self._table,
            KeyConditionExpression="#match = :match",
            ExpressionAttributeNames={"#match": "match"},
            ExpressionAttributeValues={":match": {"S": match_id}},
            # A watcher that has been told one version must hear of the next.
            ConsistentRead=True,
        )
        with unavailable_on_failure():
            return {
                row["connection"]["S"]: (
                    row.get("holder", {}).get("S"),
                    row.get("updates", {}).get("BOOL", False),
                    Extras("changes" in row, cast("Language | None", row.get("screen", {}).get("S"))),
                )
                for page in pages
                for row in page["Items"]
            }


def _key(match_id: str, connection: str) -> dict[str, Any]:
    return {"match": {"S": match_id}, "connection": {"S": connection}}
