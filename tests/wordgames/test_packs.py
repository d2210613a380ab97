import re
from collections import Counter
from importlib.resources import files

import pytest

from chalicelib.sdk import fold_word
from chalicelib.sdk.typed_text import tidy
from chalicelib.wordgames.packs import PackNotes, pack_notes, pack_words
from chalicelib.wordgames.referee import judge
from chalicelib.wordgames.words import Word

EVERY_WORD = pack_words("ja") + pack_words("en")
RULE_OF_NOTE = {
    "spellings": "board_word",
    "parts": "part_of_word",
    "readings": "reading",
    "alone": "reading",
    "homophones": "homophone",
    "translations": "translation",
}


@pytest.mark.parametrize("language", ["ja", "en"])
def test_a_pack_has_at_least_400_words(language):
    assert len(pack_words(language)) >= 400


def test_no_word_comes_twice_in_the_packs():
    assert [word for word, count in Counter(map(fold_word, EVERY_WORD)).items() if count > 1] == []


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_line_is_a_word_and_then_each_kind_of_note_at_most_once(language):
    text = files("chalicelib.wordgames.packs").joinpath(f"{language}.txt").read_text(encoding="utf-8")
    note = rf" \| ({'|'.join(PackNotes._fields)}): [^|:,]+(?:, [^|:,]+)*"
    for line in text.splitlines():
        if line and not line.startswith("#"):
            kinds = re.findall(note, line)
            assert re.fullmatch(f"[^|:,]+({note})+", line) and len(kinds) == len(set(kinds)), line


def test_every_word_fits_a_card_and_english_ones_are_in_capitals():
    assert tuple(map(tidy, EVERY_WORD)) == EVERY_WORD
    assert [word for word in pack_words("en") if not re.fullmatch("[A-Z ]+", word)] == []


def test_a_word_has_readings_in_hiragana_exactly_if_it_has_kanji():
    for word in EVERY_WORD:
        readings = pack_notes(word).readings
        assert bool(readings) == bool(re.search("[一-龠]", word)), word
        assert all(re.fullmatch("[ぁ-ゖー]+", reading) for reading in readings), word


def test_every_word_has_a_translation_in_the_other_language():
    for word in EVERY_WORD:
        assert any(other.isascii() != word.isascii() for other in pack_notes(word).translations), word


def test_a_part_is_written_in_its_word():
    assert [(word, part) for word in EVERY_WORD for part in pack_notes(word).parts if part not in word.lower()] == []


def test_the_referee_refuses_every_note_by_its_rule():
    for word in EVERY_WORD:
        for kind, notes in pack_notes(word)._asdict().items():
            for note in notes:
                # A lone kana is `spelling`, and a piece is `part_of_word`, whatever else they are.
                if not re.fullmatch("[ぁ-ゖ]", note) and (kind == "parts" or note not in word):
                    assert judge(note, [Word(word=word)]).rule == RULE_OF_NOTE[kind], (word, note)


def test_a_reading_that_stands_alone_is_one_of_the_later_readings():
    assert [word for word in EVERY_WORD if not {*pack_notes(word).alone} <= {*pack_notes(word).readings[1:]}] == []


def test_the_words_of_the_documented_examples_are_in_the_packs():
    assert {"アイスクリーム", "アイス", "氷", "橋", "パン"} <= set(pack_words("ja"))
    assert {"BRIDGE", "SNOWMAN", "CARROT", "CORN"} <= set(pack_words("en"))


def test_notes_are_found_however_the_word_is_typed():
    assert pack_notes("ｓｎｏｗｍａｎ").parts == ("snow", "man")
    assert "氷" in pack_notes("あいす").translations
    assert pack_notes("no such word") == PackNotes()
