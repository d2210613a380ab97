"""Tokens name a match and a holder, never a role: the log says which seat a holder has now."""

import hmac
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import jwt
from jwt.utils import base64url_decode, base64url_encode

from chalicelib.matches import refusals
from chalicelib.matches.auth.ids import match_id_from
from chalicelib.matches.state import Holder

MAX_TOKEN = 1024


class Claims(NamedTuple):
    match_id: str
    holder: Holder


class Signer:
    """The first key signs, and all verify."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._keys = [key.encode() for key in keys]
        # A phone sends one token all evening, and checking it is pure. A refusal is not remembered.
        self.claims = lru_cache(maxsize=4096)(self._claims)

    def token(self, match_id: str, holder: Holder) -> str:
        return jwt.encode({"aud": match_id, "sub": holder}, self._keys[0], algorithm="HS256")

    def holder(self, match_id: str, token: str) -> Holder:
        claims = self.claims(token)
        if claims.match_id != match_id:
            raise refusals.TOKEN_INVALID()
        return claims.holder

    def _claims(self, token: str) -> Claims:
        for key in self._keys if len(token) <= MAX_TOKEN and token.isascii() else ():
            try:
                claims = jwt.decode(token, key, ["HS256"], {"require": ["sub", "aud"], "verify_aud": False})
            except jwt.InvalidTokenError:
                continue
            # Base64 has several spellings of one signature. Only the one that was issued counts.
            signature = token.rpartition(".")[2].encode()
            if base64url_encode(base64url_decode(signature)) == signature and isinstance(claims["aud"], str):
                return Claims(claims["aud"], claims["sub"])
        raise refusals.TOKEN_INVALID()

    def match_ids(self, key_hash: str) -> list[str]:
        """Where a create with this idempotency key lives, under each signing key. A plain hash would let
        a weak idempotency key be guessed from the match id."""
        return [match_id_from(hmac.digest(key, f"match-id:{key_hash}".encode(), "sha256")) for key in self._keys]
