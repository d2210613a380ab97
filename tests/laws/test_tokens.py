"""Only a token that was issued for this match, under a key that is still listed, opens a seat."""

import hmac
import json
import string

import jwt
import pytest
from jwt.utils import base64url_encode

from naisho.testing.client import HandlerApi
from naisho.testing.parts import SIGNING_KEY, wire
from tests.support.group import Group

NEWER_KEY = "the key that signs after a rotation"


@pytest.fixture
def group(api):
    return Group.gather(api, "timebomb", 2).start()


def claims_of(token):
    return jwt.decode(token, options={"verify_signature": False})


def signed(header, claims, digest="sha256", key=SIGNING_KEY):
    """By hand, since a library would refuse to make most of these."""
    parts = [part if isinstance(part, bytes) else json.dumps(part).encode() for part in (header, claims)]
    text = b".".join(map(base64url_encode, parts))
    return (text + b"." + (base64url_encode(hmac.digest(key.encode(), text, digest)) if digest else b"")).decode()


def require_refused(group, token):
    group.api.get(group.path, token=token).refused("token_invalid")
    group.api.post(f"{group.path}/actions", {"type": "abort"}, token=token).refused("token_invalid")
    group.api.post(f"{group.path}/rematch", token=token).refused("token_invalid")


def test_a_token_that_is_made_as_these_tests_make_them_is_accepted(group):
    token = signed({"alg": "HS256"}, claims_of(group.tokens["p1"]))
    assert group.api.get(group.path, token=token).ok()["you"] == "p1"


@pytest.mark.parametrize(
    ("header", "digest"),
    [
        *(({"alg": none}, digest) for none in ("none", "None", "", None) for digest in (None, "sha256")),
        ({}, "sha256"),
        ({"alg": "HS256"}, None),
        ({"alg": "hs256"}, "sha256"),
        ({"alg": ["HS256"]}, "sha256"),
        ({"alg": "HS384"}, "sha384"),
        ({"alg": "HS512"}, "sha512"),
        ({"alg": "RS256"}, "sha256"),
        pytest.param(b"[" * 600, "sha256", id="nested"),
    ],
    ids=str,
)
def test_a_token_with_no_or_another_algorithm_is_refused(group, header, digest):
    require_refused(group, signed(header, claims_of(group.tokens["p1"]), digest))


def test_a_token_for_another_audience_is_refused(group):
    holder = claims_of(group.tokens["p1"])["sub"]
    for audience in ({}, {"aud": None}, {"aud": ""}, {"aud": "0" * 12}, {"aud": [group.id]}, {"aud": group.id[:-1]}):
        require_refused(group, signed({"alg": "HS256"}, {"sub": holder} | audience))


def test_a_token_that_names_no_holder_is_refused(group):
    for subject in ({}, {"sub": None}, {"sub": 1}):
        require_refused(group, signed({"alg": "HS256"}, {"aud": group.id} | subject))


def test_a_token_does_not_open_the_rematch_although_the_holder_is_the_same(group):
    group.act("p1", "abort")
    follow_up = group.rematch()
    assert claims_of(follow_up.tokens["p1"])["sub"] == claims_of(group.tokens["p1"])["sub"]
    require_refused(follow_up, group.tokens["p1"])
    require_refused(group, follow_up.tokens["p1"])


def test_a_token_lasts_while_its_key_is_listed_and_no_longer(group):
    def with_keys(*keys):
        return group.through(HandlerApi(wire(group.api.wiring.log, settings={"signing_keys": keys})))

    assert with_keys(NEWER_KEY, SIGNING_KEY).view("p1")["you"] == "p1"
    require_refused(with_keys(NEWER_KEY), group.tokens["p1"])


def test_a_token_with_any_character_changed_dropped_or_added_is_refused(group):
    token = group.tokens["p1"]
    alphabet = string.ascii_letters + string.digits + "-_.=+/é"
    forged = {token[:place] + typed + token[place + 1 :] for place in range(len(token)) for typed in ("", "A", "B")}
    # The last character has bits that base64 ignores, and padding may follow it.
    forged |= {stem + typed for stem in (token[:-1], token) for typed in alphabet}
    for changed in forged - {token}:
        group.api.get(group.path, token=changed).refused("token_invalid")
