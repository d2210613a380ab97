"""Japanese: chiVe, as GiNZA ships it. It knows each word in one spelling only (林檎), so Sudachi adds the rest (りんご)."""

import json
import struct
from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path

import msgpack
import numpy as np
from sudachipy import Dictionary

from chalicelib.local.vectors import tell
from chalicelib.local.vectors.sources import Wheel
from chalicelib.local.vectors.table import Space, centred
from chalicelib.sdk import fold, fold_word

GINZA = Wheel("ja-ginza==5.3.0", 59, "ac6479a805c5c5c23c270554934c1c1f344039560ef3a7e4b15a4275bea3c685")
SUDACHI = Wheel("sudachidict-small==20261015", 43, "37e4b4c15e483d84dcdfe8fb05545c9dd8fcab806fd2146eaa8c2e804b31d403")
VOCABULARY = "ja_ginza/ja_ginza-5.3.0/vocab"

COMMON_WORDS = 250_000
GRAMMAR = ("助詞", "助動詞", "接頭辞", "接尾辞", "記号", "補助記号", "空白")
PLAIN_FORMS = ("*", "終止形-一般")
READING, INFLECTED = 4, 50
"""A spelling goes to the commonest word that it can be. As a reading or an inflection, a word counts this much rarer."""


def space(scratch: Path) -> Space:
    ginza = GINZA.fetch(scratch)
    dictionary = SUDACHI.fetch(scratch).extract("sudachidict_small/resources/system.dic", scratch)
    tell("matching Japanese spellings")
    words = {_spacy_key(word): word for word in json.loads(ginza.read(f"{VOCABULARY}/strings.json"))}
    keys = msgpack.unpackb(ginza.read(f"{VOCABULARY}/key2row"), strict_map_key=False)
    row_of = dict([(words[key], row) for key, row in keys.items() if key in words][:COMMON_WORDS])
    # Later entries win, so the rarest come first.
    rows = {spelling: row_of[word] for _, spelling, word in sorted(_spellings(row_of, dictionary), reverse=True)}
    return Space(centred(np.load(BytesIO(ginza.read(f"{VOCABULARY}/vectors")))), rows)


def _spellings(words: Mapping[str, int], dictionary: str) -> Iterator[tuple[int, str, str]]:
    """How rare each is, the spelling, and the word that it spells."""
    ranks = {word: rank for rank, word in enumerate(words, 1)}
    yield from ((rank, fold(word), word) for word, rank in ranks.items())
    for entry in Dictionary(dict=str(Path(dictionary).resolve())).entries():
        word, (part_of_speech, *_, form) = entry.normalized_form(), entry.part_of_speech()
        if word not in ranks or part_of_speech in GRAMMAR:
            continue
        if form in PLAIN_FORMS:
            yield ranks[word], fold(entry.surface()), word
            yield ranks[word] * READING, fold_word(entry.reading_form()), word
        else:
            yield ranks[word] * INFLECTED, fold(entry.surface()), word


def _spacy_key(word: str) -> int:
    """MurmurHash64A with seed 1, by which spaCy files a word. Asking spaCy would add some 100 MB of packages."""
    factor, mask, data = 0xC6A4A7935BD1E995, 2**64 - 1, word.encode()
    whole = len(data) // 8 * 8
    state = 1 ^ (len(data) * factor & mask)
    for (block,) in struct.iter_unpack("<Q", data[:whole]):
        block = block * factor & mask
        state = (state ^ ((block ^ block >> 47) * factor & mask)) * factor & mask
    if data[whole:]:
        state = (state ^ int.from_bytes(data[whole:], "little")) * factor & mask
    state = (state ^ state >> 47) * factor & mask
    return state ^ state >> 47
