from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalicelib.sdk import Refusal
from chalicelib.wordgames.referee import check_clue, judge
from chalicelib.wordgames.words import Rule, Word

TABLE = [
    line.split(" | ")
    for line in Path(__file__).with_name("referee_clues.txt").read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("#")
]


def board(*words):
    return [Word(word=word) for word in words]


def verdict(clue, showing, language="ja"):
    foul = judge(clue, showing, language)
    return foul.rule if foul else "fair"


@pytest.mark.parametrize(
    ("words", "expected", "clues"), TABLE, ids=[f"{rule}-{at}" for at, (_, rule, _) in enumerate(TABLE)]
)
def test_each_clue_of_the_table_gets_its_verdict_in_any_board_order(words, expected, clues):
    showing, wanted = board(*words.split(", ")), dict.fromkeys(clues.split(", "), expected)
    for order in (showing, showing[::-1]):
        assert {clue: verdict(clue, order) for clue in wanted} == wanted


@pytest.mark.parametrize(
    ("language", "words", "expected", "clues"),
    [
        ("es", "ÁRBOL, LUZ, LEÓN, GATO, REY", "board_word", "arbol, árboles, luces, leones, los gatos, el rey, reyes"),
        ("es", "CAÑA, PAPÁ, MES, PIE, CAMP", "fair", "cana, papa, me, pi, camping, gatito"),
        ("fr", "CHÂTEAU, CHEVAL, ŒUF, ÎLE, ŒIL", "board_word", "chateau, châteaux, chevaux, oeufs, l’île, les yeux"),
        ("fr", "CÔTE, PÊCHE, COUR, OURS, FORÊT", "fair", "côté, cote, péché, cours, our, foret"),
        ("pt", "LEÃO, PÃO, NUVEM, PAPEL, SINAL, LUZ", "board_word", "leao, leões, pães, nuvens, papéis, sinais, a luz"),
        ("pt", "MAÇÃ, PAÍS, AVÓ, NÓ", "fair", "maca, pais, avô, no"),
        ("de", "BÄR, HUND, KUH, MAUS, ROSE, FUSS", "board_word", "Baer, Bären, Hunde, Kühe, Mäuse, die Rosen, Füße"),
        ("de", "BÄR, EI, REIS, BURG, SCHAF, FALL", "fair", "Bar, Eis, Reise, Bürger, Schäfer, Falle"),
        ("ko", "고양이", "board_word", "고양이들, 고양이 2"),
        ("ko", "눈사람", "part_of_word", "눈, 사람"),
        ("ko", "고양이, 캔", "fair", "양, 캔들"),
        ("zh", "火车", "part_of_word", "火, 车"),
        ("zh", "花, 雨, 猫", "fair", "鼻, 飴, 熊猫"),
        ("ko", "橋", "reading", "はし"),
    ],
)
def test_another_pack_is_judged_by_its_own_language(language, words, expected, clues):
    wanted = dict.fromkeys(clues.split(", "), expected)
    assert {clue: verdict(clue, board(*words.split(", ")), language) for clue in wanted} == wanted


def test_the_table_covers_every_rule():
    assert {expected for _, expected, _ in TABLE} == {*get_args(Rule), "fair"}


@pytest.mark.parametrize("clue", ["ア\u200bイス", "アイス\ufe0f", "\u2060アイ\u00adス", "アイス\U000e0100"])
def test_invisible_characters_hide_nothing(clue):
    assert verdict(clue, board("アイス")) == "board_word"


def test_a_word_that_is_no_longer_showing_is_a_fair_clue():
    assert judge("橋", board("氷")) is None


@pytest.mark.parametrize(
    ("card", "clue", "expected"),
    [
        (Word(word="蜘蛛", readings=("クモ",)), "くも", "reading"),
        (Word(word="蜘蛛", readings=("くも",)), "雲", "homophone"),
        (Word(word="蜘蛛", readings=("くも",), forbidden=("雲",)), "雲", "translation"),
        (Word(word="蜘蛛", forbidden=("Spider",)), "spiders", "translation"),
        (Word(word="蜘蛛"), "くも", "fair"),
        (Word(word="MOONWALK", parts=("moon", "walk")), "walking", "part_of_word"),
        (Word(word="MOONWALK"), "moon", "fair"),
        (Word(word="橋", forbidden=("pont",)), "pont", "translation"),
        (Word(word="橋", forbidden=("pont",)), "箸", "homophone"),
        (Word(word="Snowman"), "snow", "part_of_word"),
    ],
)
def test_a_custom_word_has_its_own_notes_and_those_of_the_packs(card, clue, expected):
    assert verdict(clue, [card]) == expected


@pytest.mark.parametrize(
    ("clue", "word", "english", "japanese"),
    [
        ("bridges", "BRIDGE", "be a word on the board", "盤面にある単語は"),
        ("b", "BRIDGE", "spelling", "つづり"),
        ("snow", "SNOWMAN", "part of a word", "一部"),
        ("こおり", "氷", "reading", "読み"),
        ("飴", "雨", "homophone", "同音異義語"),
        ("rain", "雨", "translation", "訳語"),
        ("curly", "{curly} brace", "part of a word", "一部"),
    ],
)
def test_a_foul_names_the_rule_and_the_board_word_in_both_languages(clue, word, english, japanese):
    foul = judge(clue, board("BRIDGE", "SNOWMAN", "氷", "雨", "{curly} brace"))
    assert foul.board_word == word
    assert english in foul.detail.en and f"“{word}”" in foul.detail.en
    assert japanese in foul.detail.ja and f"「{word}」" in foul.detail.ja


@pytest.mark.parametrize("clue", ["3文字", "top left", "things you find at sea"])
def test_a_foul_against_no_word_in_particular_names_none(clue):
    assert judge(clue, board("BRIDGE")).board_word is None


def test_the_very_word_is_not_said_to_count_as_itself():
    assert (
        judge("雪　２", board("雪")).detail.ja == "盤面にある単語はヒントにできません。「雪」はまだ盤面に残っています。"
    )


def test_a_piece_is_said_to_be_found_in_the_word_and_not_to_give_it_away():
    assert judge("パン", board("パンダ")).detail.ja == (
        "盤面にある単語の一部はヒントにできません。「パン」は盤面の「パンダ」に含まれています。意味のつながりがなくても使えません。"
    )


@pytest.mark.parametrize(
    ("card", "clue", "strict", "relaxed"),
    [
        (Word(word="パンダ"), "パン", "part_of_word", None),
        (Word(word="パンダ"), "ぱん　2", "part_of_word", None),
        (Word(word="アイスクリーム"), "イス", "part_of_word", None),
        (Word(word="アイスクリーム"), "アイス", "part_of_word", "part_of_word"),
        (Word(word="アイスクリーム"), "くりーむ", "part_of_word", "part_of_word"),
        (Word(word="雪だるま"), "ダルマ", "part_of_word", "part_of_word"),
        (Word(word="メロンパン", parts=("メロン", "パン")), "パン", "part_of_word", "part_of_word"),
        (Word(word="新幹線"), "幹線", "part_of_word", "part_of_word"),
        (Word(word="NEW YORK"), "york", "part_of_word", "part_of_word"),
        (Word(word="パンダ"), "パ", "spelling", "spelling"),
        (Word(word="パンダ"), "ぱんだ", "board_word", "board_word"),
        (Word(word="橋"), "きょう", "reading", None),
        (Word(word="氷"), "ひょう", "reading", None),
        (Word(word="橋"), "はし", "reading", "reading"),
        (Word(word="角"), "かど", "reading", "reading"),
        (Word(word="蜘蛛", readings=("くも", "ちちゅ")), "ちちゅ", "reading", "reading"),
    ],
)
def test_relaxed_passes_only_chance_runs_of_kana_and_the_readings_of_compounds(card, clue, strict, relaxed):
    def refusal(check):
        try:
            return check_clue(clue, [card], check)
        except Refusal as refused:
            assert refused.code == "invalid_clue"
            return refused

    assert refusal("refuse").members["rule"] == strict
    assert getattr(refusal("relaxed"), "members", {}).get("rule") == relaxed
    assert ("ゆるめ" in refusal("refuse").detail.ja) == (relaxed is None)


def test_a_foul_is_returned_only_to_be_penalised():
    assert check_clue("パン", board("パンダ"), "penalise").rule == "part_of_word"
    assert check_clue("パンダ", board("パンダ"), "off") is None


@pytest.mark.fuzz
@given(st.text(min_size=1, max_size=32))
def test_any_word_at_all_is_refused_as_its_own_clue(word):
    assert verdict(word, board("BRIDGE", word)) == "board_word"
