"""The EventLog protocol: all that the engine asks of a store."""

from collections.abc import Mapping
from datetime import UTC, datetime
from secrets import token_hex
from typing import NamedTuple, Protocol, TypeVar

from pydantic import ValidationError

from chalicelib.sdk import Reason, Stored

GRACE_SECONDS = 24 * 60 * 60
MAX_DATA_BYTES = 400_000
"""This leaves room for an item's other attributes within DynamoDB's limit. Every store is held to it."""

TOO_LARGE = Reason(
    "limit_reached",
    "This would store more than 400 KB at once, which is the most. Open a new match with shorter word lists.",
    "一度に保存できる上限（400 KB）を超えます。単語リストを短くして、新しい試合を作ってください。",
)

StoredT = TypeVar("StoredT", bound=Stored)


class Item(NamedTuple):
    """One commit as it is stored. Every store holds the same bytes."""

    stream: str
    version: int
    format: int
    id: str
    """Random, so that a writer whose reply was lost can recognise its own item."""
    expires: int | None
    """The time is in Unix seconds, and is the same on every item of a match."""
    data: str

    @classmethod
    def new(cls, stream: str, version: int, format: int, expires: datetime | None, data: str) -> "Item":
        """Every item that a command writes is made here, so one that is too large is refused before it is sent."""
        if len(data.encode()) > MAX_DATA_BYTES:
            raise TOO_LARGE()
        return cls(stream, version, format, token_hex(16), int(expires.timestamp()) if expires else None, data)

    @property
    def expiry(self) -> datetime | None:
        return None if self.expires is None else datetime.fromtimestamp(self.expires, UTC)

    @property
    def ttl(self) -> int | None:
        """When a store may delete the item. It deletes in any order, so this is well after anybody reads it."""
        return None if self.expires is None else self.expires + GRACE_SECONDS

    def decoded(self, model: type[StoredT], format: int, what: str) -> StoredT:
        """Decodes an item of a stream whose items are each one model. `what` names the item in the error."""
        if self.format != format:
            raise BrokenLog(f"{what} has the unknown format {self.format}")
        try:
            return model.model_validate_json(self.data, strict=True)
        except ValidationError:
            pass  # Raised outside the handler, so that pydantic's error, which holds the data, is not chained.
        raise BrokenLog(f"{what} does not decode")


class StoreUnavailable(Exception):
    """The store failed or did not answer. A write may have landed all the same."""


class BrokenLog(Exception):
    """A log that cannot be trusted. The message says where, and never quotes the log."""


class EventLog(Protocol):
    def read(self, stream: str, after: int = 0) -> list[Item]:
        """Every item past that version, in order, including all that were acknowledged before the call."""

    def newest(self, stream: str) -> Item | None: ...

    def grown(self, versions: Mapping[str, int]) -> list[str]:
        """Says which of these streams have gone past that version. It reads keys alone, and may miss a very new
        item."""

    def append(self, item: Item) -> bool:
        """Stores the item unless its version exists. `False` may also mean that it landed on an earlier try."""

    def delete_before(self, stream: str, version: int) -> None:
        """Only erasing a room calls this. The API's role is not allowed to delete."""

    def overwrite_before(self, stub: Item) -> None:
        """Puts a copy of the item at each earlier version of its stream. Only erasing a match calls this."""
