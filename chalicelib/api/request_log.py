"""One structured line for each request. It is built from fixed names alone, so it cannot hold a secret."""

import json
import logging
import sys
import traceback
from datetime import UTC, datetime
from pathlib import PurePath

from chalicelib.settings import BadSetting
from chalicelib.store import BrokenLog, StoreUnavailable

LOGGER = logging.getLogger("naisho")


def write(**fields: object) -> None:
    if LOGGER.isEnabledFor(logging.INFO):
        line = {"time": datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"), **fields}
        text = json.dumps({name: value for name, value in line.items() if value is not None})
        # This avoids `info`, which searches the stack for its caller.
        LOGGER.handle(logging.LogRecord(LOGGER.name, logging.INFO, "", 0, text, None, None))


def describe(error: BaseException) -> dict[str, object]:
    """An error's type and place. Its message is left out unless we wrote it: others may quote a hand or a key."""
    frames = traceback.extract_tb(error.__traceback__)[-5:]
    return {
        "type": type(error).__name__,
        "message": str(error) if isinstance(error, BrokenLog | StoreUnavailable | BadSetting) else None,
        "at": [f"{PurePath(frame.filename).name}:{frame.lineno}" for frame in frames],
    }


def match_hint(typed: str | None) -> str | None:
    """Enough of a match id to follow one through the log, and too little to open it."""
    return typed[:4].upper() if typed and typed[:4].isascii() and typed[:4].isalnum() else None


def to_stdout() -> None:
    """Writes bare lines, so that CloudWatch Logs reads each as JSON."""
    LOGGER.handlers = [logging.StreamHandler(sys.stdout)]
    LOGGER.setLevel(logging.INFO)
    LOGGER.propagate = False
