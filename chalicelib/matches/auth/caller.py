"""Who sent a command, apart from their token."""

import json
from hashlib import sha256
from typing import NamedTuple

from chalicelib.sdk import Language

_canonical = json.JSONEncoder(sort_keys=True).encode


class Caller(NamedTuple):
    channel: str = "rest"
    """It scopes the key, so that a webhook's event id never buys a ticket over REST."""
    key: str | None = None
    language: Language = "ja"
    """The default for options that have a language."""
    chat_user: str | None = None
    """A hash of platform and user, which is recorded with a seat that is taken from a chat."""


def digest(*parts: object) -> str:
    """A digest is not keyed, since it is stored and the signing keys rotate."""
    return sha256(_canonical(parts).encode()).hexdigest()[:32]
