"""The ids of matches and rooms: 12 characters of Crockford base32, read as people type them."""

import re

from chalicelib.matches import refusals
from chalicelib.sdk import Reason, fold

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 12
MAX_TYPED = 64

_CANONICAL = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
# A Japanese keyboard gives ー for the hyphen key, and phones turn hyphens into dashes.
_MISTYPED = str.maketrans("OIL", "011", " -\u2010\u2011\u2012\u2013\u2014\u2015\u2212ー")


def match_id_from(randomness: bytes) -> str:
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in randomness[:LENGTH])


def read_match_id(typed: str, otherwise: Reason = refusals.MATCH_NOT_FOUND) -> str:
    if _CANONICAL.fullmatch(typed):
        return typed
    if len(typed) <= MAX_TYPED and _CANONICAL.fullmatch(match_id := fold(typed).upper().translate(_MISTYPED)):
        return match_id
    raise otherwise()
