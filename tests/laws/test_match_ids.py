"""Fuzz of the two small parsers that anybody can reach without a token: match ids and the socket's messages."""

import json
import re
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalicelib.matches.auth.ids import ALPHABET, LENGTH, read_match_id
from chalicelib.sdk import Refusal
from naisho.testing.client import HandlerApi
from naisho.testing.listener import Listener
from naisho.testing.parts import wire
from tests.laws.kit import SCALE

pytestmark = pytest.mark.fuzz
thoroughly = settings(max_examples=200 * SCALE)

API = HandlerApi(wire())
IDS = st.text(ALPHABET, min_size=LENGTH, max_size=LENGTH)
ANY_TEXT = st.text(st.characters(exclude_categories=()))
NEAR_MISSES = st.builds(lambda id, at, typo: id[:at] + typo + id[at + 1 :], IDS, st.integers(0, LENGTH), ANY_TEXT)
JSON = st.recursive(
    st.none() | st.floats() | ANY_TEXT, lambda inner: st.lists(inner) | st.dictionaries(ANY_TEXT, inner), max_leaves=5
)
WATCHES = st.fixed_dictionaries(
    {"watch": JSON | NEAR_MISSES}, optional={"after": JSON | st.integers(), "token": JSON | ANY_TEXT}
)


def ways_to_type(char):
    same = {"0": "0O", "1": "1IL"}.get(char, char)
    return [typed for narrow in same + same.lower() for typed in (narrow, chr(ord(narrow) + 0xFEE0))]


@thoroughly
@given(IDS, st.randoms(use_true_random=False))
def test_an_id_is_read_however_it_is_typed(match_id, rng):
    typed = "".join(rng.choice(ways_to_type(char)) + rng.choice(["", "", "-", "ー", " "]) for char in match_id)
    assert read_match_id(typed) == match_id


@thoroughly
@given(ANY_TEXT | NEAR_MISSES)
def test_any_text_is_an_id_in_its_one_form_or_no_match(typed):
    try:
        match_id = read_match_id(typed)
    except Refusal as refusal:
        assert refusal.code == "match_not_found"
    else:
        assert re.fullmatch("[0-9A-HJKMNP-TV-Z]{12}", match_id)
        assert read_match_id(match_id) == match_id


@thoroughly
@given(st.binary(min_size=1) | NEAR_MISSES.map(lambda text: text.encode(errors="surrogatepass")))
def test_any_bytes_in_place_of_an_id_are_a_404(raw):
    API.get(f"/v1/matches/{quote(raw, safe='')}/events").refused("match_not_found")


@thoroughly
@given(st.binary() | ANY_TEXT | (JSON | WATCHES).map(json.dumps))
def test_any_message_to_the_socket_gets_an_error_and_leaves_no_watch(message):
    listener = Listener(API.wiring)
    codes = ("malformed_json", "invalid_request", "match_not_found", "token_invalid", "body_too_large")
    assert listener.say(message)["error"] in codes
    assert not listener.watches
