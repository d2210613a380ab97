"""The cap on waiting requests, on AWS. A waiter takes one of a fixed number of places, which are rows beside the watches.

Reserved concurrency would not do. A new account may reserve none, and past it the gateway answers with an error.
"""

import random
from math import ceil
from typing import TYPE_CHECKING

from chalicelib.matches.log.journal import Journal
from chalicelib.matches.waiting import Wait, hold_by_polling
from chalicelib.storage.aws import unavailable_on_failure, unless_its_condition_fails

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient

PLACES = {"S": "waiting"}
"""The partition, which no match's id can be."""
GRACE_SECONDS = 5
"""A place outlasts its wait by this long, and then comes free even if its function crashed."""
TRIES = 3


class DynamoWaiters:
    def __init__(self, client: "DynamoDBClient", table: str, most: int) -> None:
        self._client, self._table, self._most = client, table, most

    def hold(self, journal: Journal, wait: Wait) -> bool:
        now = int(journal.clock().timestamp())
        with unavailable_on_failure():
            free = self._free(now)
            tried = random.sample(free, min(TRIES, len(free)))
            place = next((it for it in tried if self._take(it, now, now + ceil(wait.seconds) + GRACE_SECONDS)), None)
        if place is None:
            return False
        try:
            return hold_by_polling(journal, wait)
        finally:
            with unavailable_on_failure():
                self._client.delete_item(TableName=self._table, Key={"match": PLACES, "connection": {"S": place}})

    def _free(self, now: int) -> list[str]:
        rows = self._client.query(
            TableName=self._table,
            KeyConditionExpression="#match = :places",
            ExpressionAttributeNames={"#match": "match"},
            ExpressionAttributeValues={":places": PLACES},
            ConsistentRead=True,
        )["Items"]
        taken = {row["connection"]["S"] for row in rows if int(row["ttl"]["N"]) >= now}
        return [place for place in map(str, range(self._most)) if place not in taken]

    def _take(self, place: str, now: int, until: int) -> bool:
        with unless_its_condition_fails():
            self._client.put_item(
                TableName=self._table,
                Item={"match": PLACES, "connection": {"S": place}, "ttl": {"N": str(until)}},
                ConditionExpression="attribute_not_exists(#ttl) OR #ttl < :now",
                ExpressionAttributeNames={"#ttl": "ttl"},
                ExpressionAttributeValues={":now": {"N": str(now)}},
            )
            return True
        return False
