"""Copies lost commits back into the log, from a table that DynamoDB restored. It overwrites nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from boto3 import Session

from chalicelib.matches.log import codec
from chalicelib.matches.log.journal import STREAM_PREFIX
from chalicelib.rooms.log import erases_earlier_items
from chalicelib.storage.dynamodb import DynamoLog
from chalicelib.store import BrokenLog, EventLog
from infra import flags
from infra.failure import Failure, failures_told


@dataclass
class Tally:
    copied: int = 0
    erased: int = 0
    left: list[str] = field(default_factory=list)
    """The streams that could not be mended, and why."""


def restore(aws: Session, backup: str, table: str) -> Tally:
    dynamodb, tally = aws.client("dynamodb"), Tally()
    source, log = DynamoLog(dynamodb, backup), DynamoLog(dynamodb, table)
    for stream in sorted(source.streams()):
        try:
            if _is_erased(log, stream):
                tally.erased += 1
            else:
                tally.copied += _fill_in(log, source, stream)
        except BrokenLog as fault:
            tally.left.append(f"{stream}: {fault}")
    return tally


def _fill_in(log: EventLog, source: EventLog, stream: str) -> int:
    held, saved = {item.version: item for item in log.read(stream)}, source.read(stream)
    # A stream that went on after its loss has another history, and the two must not be spliced.
    if differing := [item.version for item in saved if held.get(item.version, item) != item]:
        raise BrokenLog(f"version {differing[0]} differs from the backup's")
    erased_before = max((item.version for item in held.values() if erases_earlier_items(item)), default=0)
    missing = [item for item in saved if item.version not in held and item.version > erased_before]
    # The newest item goes first, because a log with a gap takes no move, while the first half of one would.
    return sum(log.append(item) for item in reversed(missing))


def _is_erased(log: EventLog, stream: str) -> bool:
    last = log.newest(stream) if stream.startswith(STREAM_PREFIX) else None
    return last is not None and codec.erases(last)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = flags.parser("make restore", __doc__)
    parser.add_argument("backup", metavar="TABLE", help="the restored table")
    asked = parser.parse_args(arguments)
    with failures_told():
        table = flags.stack_name(asked)
        tally = restore(flags.session(asked), asked.backup, table)
        print(f"Commits put back into {table}: {tally.copied}. Matches left erased: {tally.erased}.", flush=True)
        if tally.left:
            raise Failure("these were left as they are:", tally.left)


if __name__ == "__main__":
    main()
