"""naisho's table on dynalite, as bare boto3 sees it."""

import os
from collections.abc import Sequence
from typing import Any

import boto3

from chalicelib import wiring
from chalicelib.settings import Settings
from chalicelib.storage.aws import IMPATIENT
from chalicelib.storage.dynamodb import attributes_of
from chalicelib.store import Item

BATCH = 25


class Table:
    def __init__(self) -> None:
        wiring.dynamo_log(Settings.read(os.environ)).create_table()
        self.name = os.environ["NAISHO_TABLE"]
        # Configured as naisho's own is. With boto3's defaults the floor would be higher.
        self.client = boto3.client("dynamodb", config=IMPATIENT)

    def fill(self, items: Sequence[Item]) -> None:
        puts: list[Any] = [{"PutRequest": {"Item": attributes_of(item)}} for item in items]
        for first in range(0, len(puts), BATCH):
            self.client.batch_write_item(RequestItems={self.name: puts[first : first + BATCH]})

    def query(self, stream: str, after: int) -> dict[str, Any]:
        """The arguments of the Query that naisho makes."""
        return {
            "TableName": self.name,
            "KeyConditionExpression": "#stream = :stream AND #version > :version",
            "ExpressionAttributeNames": {"#stream": "stream", "#version": "version"},
            "ExpressionAttributeValues": {":stream": {"S": stream}, ":version": {"N": str(after)}},
            "ConsistentRead": True,
        }

    def put(self, item: Item) -> dict[str, Any]:
        """The arguments of the PutItem that naisho makes."""
        return {
            "TableName": self.name,
            "Item": attributes_of(item),
            "ConditionExpression": "attribute_not_exists(#version)",
            "ExpressionAttributeNames": {"#version": "version"},
        }
