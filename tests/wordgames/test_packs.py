import re
from collections import Counter
from importlib.resources import files
from typing import get_args

import pytest

from chalicelib.sdk import fold_word
from chalicelib.sdk.typed_text import tidy
from chalicelib.wordgames.computer.caveat import OTHER_LANGUAGE
from chalicelib.wordgames.packs import PackNotes, pack_notes, pack_words
from chalicelib.wordgames.referee import judge
from chalicelib.wordgames.referee.languages import GRAMMARS
from chalicelib.wordgames.words import PackLanguage, Word
from naisho.testing.parts import wire
from tests.openapi.contract import CheckedApi
from tests.support.group import Group

EVERY_WORD = pack_words("ja") + pack_words("en")
every_pack = pytest.mark.parametrize("language", get_args(PackLanguage))
RULE_OF_NOTE = {
    "spellings": "board_word",
    "parts": "part_of_word",
    "readings": "reading",
    "alone": "reading",
    "homophones": "homophone",
    "translations": "translation",
}


@every_pack
def test_a_pack_has_at_least_400_different_words(language):
    assert len(set(map(fold_word, pack_words(language)))) == len(pack_words(language)) >= 400


def test_no_word_comes_twice_in_the_japanese_and_english_packs():
    assert [word for word, count in Counter(map(fold_word, EVERY_WORD)).items() if count > 1] == []


@every_pack
def test_every_line_is_a_word_and_then_each_kind_of_note_at_most_once(language):
    text = files("chalicelib.wordgames.packs").joinpath(f"{language}.txt").read_text(encoding="utf-8")
    note = rf" \| ({'|'.join(PackNotes._fields)}): [^|:,]+(?:, [^|:,]+)*"
    for line in text.splitlines():
        if line and not line.startswith("#"):
            kinds = re.findall(note, line)
            assert re.fullmatch(f"[^|:,]+({note}){'*' if language in GRAMMARS else '+'}", line) and len(kinds) == len(
                set(kinds)
            ), line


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


@pytest.mark.parametrize(
    ("language", "card"),
    [("ko", "[가-힣]{1,4}"), ("zh", "[一-龥]{1,3}"), *((code, "[A-ZÀ-ÜŒ]{2,9}") for code in ("es", "fr", "de", "pt"))],
)
def test_the_words_of_the_other_packs_are_short_and_in_their_own_script(language, card):
    assert [word for word in pack_words(language) if not re.fullmatch(card, word)] == []


@pytest.mark.parametrize("language", GRAMMARS)
def test_the_other_packs_notes_are_refused_and_no_word_counts_as_another(language):
    cards = [Word(word=word) for word in pack_words(language)]
    spelt = {fold_word(card.word) for card in cards}
    for card in cards:
        assert spelt & GRAMMARS[language].variants(fold_word(card.word)) == {fold_word(card.word)}
        for kind, notes in pack_notes(card.word, language)._asdict().items():
            assert [judge(note, [card], language).rule for note in notes] == [RULE_OF_NOTE[kind]] * len(notes)


@pytest.mark.parametrize("game", ["codenames", "duet"])
@pytest.mark.parametrize("language", GRAMMARS)
def test_each_other_pack_is_dealt_and_refereed_and_computers_come_with_a_caveat(game, language):
    card, plural = {
        "ko": ("학생", "학생들"),
        "zh": ("孩子", "孩子们"),
        "es": ("PEZ", "peces"),
        "fr": ("JEU", "jeux"),
        "pt": ("ANZOL", "anzóis"),
        "de": ("WURM", "der Wurm"),
    }[language]
    group = Group.gather(CheckedApi(wire()), game, 2, language=language, extra_words=[card])
    assert group.act("p1", "add_computer")["computer_caveat"] == OTHER_LANGUAGE._asdict()
    group.act("p1", "kick", player="p3")
    view = group.act("p1", "start")
    assert {each["word"] for each in view["table"]["cards"]} - set(pack_words(language)) == {card}
    group.send(view["waiting_for"][0], "clue", word=plural, count=1).refused("invalid_clue")
