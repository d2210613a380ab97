import json
from base64 import b64encode

import pytest

from chalicelib.api.http import MAX_FILE_BODY
from chalicelib.wordgames.lists.preview import stray
from chalicelib.wordgames.packs import pack_words
from naisho.testing.parts import wire
from tests.openapi.contract import CheckedApi
from tests.support.group import Group


@pytest.fixture
def api():
    return CheckedApi(wire())


def preview(api, words, **more):
    seen = api.post("/v1/word-lists/preview", {"words": words, **more}).ok()
    return seen | {"words": [entry["word"] for entry in seen["words"]]}


def test_a_preview_tells_what_was_read_dropped_and_doubted(api):
    assert preview(api, "Party\n\nid,word,note\n1,fox,red\n2,-owl,\n3,FOX,\n4,,none") == {
        "words": ["fox", "-owl"],
        "faults": [],
        "strays": [{"word": "-owl", "doubt": "mark", "meant": ["owl"]}],
        "dropped": [
            {"number": 1, "text": "Party", "why": "heading"},
            {"number": 3, "text": "id,word,note", "why": "heading"},
            {"number": 6, "text": "FOX", "why": "repeat"},
            {"number": 7, "text": "4,,none", "why": "no_word"},
        ],
        "dropped_count": 4,
        "columns": [
            {"number": 1, "name": "id", "sample": ["1", "2", "3"]},
            {"number": 2, "name": "word", "sample": ["fox", "-owl", "FOX"]},
            {"number": 3, "name": "note", "sample": ["red", "none"]},
        ],
        "column": 2,
        "groups": [],
        "group": None,
        "text": None,
    }


@pytest.mark.parametrize(
    "text",
    [
        "fox,狐\nowl,梟",
        "| English | Japanese |\n|---|---|\n| fox | 狐 |\n| owl | 梟 |",
        "- en: fox\n  ja: 狐\n- en: owl\n  ja: 梟",
        json.dumps({"en": {"words": [{"word": "fox"}, {"word": "owl"}]}, "ja": {"words": ["狐", "梟"]}}),
        json.dumps([{"en": "fox", "ja": "狐"}, {"en": "owl", "ja": "梟"}]),
        json.dumps({"en": ["fox", "owl"], "ja": ["狐", "梟"]}),
    ],
)
def test_columns_that_nothing_tells_apart_are_offered_and_one_can_be_chosen(api, text):
    unchosen, chosen = preview(api, text), preview(api, text, column=2)
    assert (len(unchosen["faults"]), unchosen["words"], unchosen["column"]) == (1, [], None)
    assert sorted(preview(api, text, column="all")["words"]) == ["fox", "owl", "梟", "狐"]
    assert [column["sample"] for column in unchosen["columns"]] == [["fox", "owl"], ["狐", "梟"]]
    assert (chosen["words"], chosen["faults"], chosen["column"]) == (["狐", "梟"], [], 2)
    assert preview(api, text, column=3)["faults"] == ["There is nothing in column 3. Choose another."]


def test_groups_of_records_offer_a_choice_of_group_and_of_field(api):
    text = json.dumps({"sea": [{"q": "wave", "a": "波"}], "hill": [{"q": "rock", "a": "岩"}]})
    unchosen = preview(api, text)
    assert [[each["name"] for each in unchosen[kind]] for kind in ("groups", "columns")] == [
        ["sea", "hill"],
        ["q", "a"],
    ]
    assert len(unchosen["faults"]) == 2
    for choice, words in [
        ({"group": 2, "column": 1}, ["rock"]),
        ({"group": "sea", "column": 2}, ["波"]),
        ({"group": "all", "column": 1}, ["wave", "rock"]),
        ({"column": "all"}, ["wave", "波", "rock", "岩"]),
    ]:
        seen = preview(api, text, **choice)
        assert (seen["words"], seen["faults"]) == (words, [])
    assert preview(api, text, group="sky", column=1)["faults"] == ["There is no such group. Choose another."]


def test_readings_stay_with_the_column_that_is_named_as_the_words(api):
    seen = api.post("/v1/word-lists/preview", {"words": "単語,よみ,英語\n橋,はし,bridge", "column": 3}).ok()
    assert seen["words"] == [{"word": "bridge"}]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(
            ("表計算\r\nソフト\r\n髙橋", code)
            for code in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932")
        ),
        ("りんご\n灯台", "euc_jp"),
        ("école\nforêt", "cp1252"),
        ("사과\n바나나", "cp949"),
        ("苹果\n香蕉\n火车", "gbk"),
    ],
)
def test_a_file_is_decoded_and_read(api, text, encoding):
    seen = api.post("/v1/word-lists/preview", {"file": b64encode(text.encode(encoding)).decode()}).ok()
    assert (seen["text"], [entry["word"] for entry in seen["words"]]) == (text, text.split())


@pytest.mark.parametrize("file", ["", "fox!", "狐", b64encode(b"PK\x03\x04\x00\x00\xff\xfe\x81").decode()])
def test_a_file_that_is_no_text_in_base64_is_refused(api, file):
    [fault] = api.post("/v1/word-lists/preview", {"file": file}).refused("invalid_request")["errors"]
    assert fault["field"] == "file"


def test_the_preview_takes_a_larger_body_than_other_routes(api):
    body = b'{"words": "fox"}'.ljust(MAX_FILE_BODY)
    api.post("/v1/word-lists/preview", body).ok()
    assert "700 KB" in api.post("/v1/word-lists/preview", body + b" ").refused("body_too_large")["detail"]


def test_a_chosen_column_goes_before_the_named_one(api):
    assert preview(api, "word,meaning\nfox,狐", column=2)["words"] == ["狐"]


def test_a_preview_of_a_hostile_list_stays_small(api):
    seen = preview(api, "".join(f"-w{number}\n" for number in range(200)) + "a\n" * 80_000)
    assert (len(seen["strays"]), len(seen["dropped"]), seen["dropped_count"]) == (100, 100, 79_999)


@pytest.mark.parametrize("body", [{}, {"words": 7}, {"words": "a", "column": 0}, {"words": "a", "file": "YQ=="}])
def test_a_preview_needs_a_list(api, body):
    api.post("/v1/word-lists/preview", body).refused("invalid_request")


@pytest.mark.parametrize(
    ("word", "doubt", "meant"),
    [
        *((word, "mark", ("owl",)) for word in ("-owl", "=owl", "・owl", "2. owl", "owl,", "owl]", 'owl"', "**owl**")),
        ("a &amp; b", "mark", ("a & b",)),
        ("【鳥】", "heading", ()),
        ("#N/A", "spreadsheet_error", ()),
        ("猫 犬 鳥", "several_words", ("猫", "犬", "鳥")),
        ("قط، كلب", "several_words", ("قط", "كلب")),
    ],
)
def test_a_word_that_looks_like_a_slip_is_pointed_out_with_its_remedy(word, doubt, meant):
    assert stray(word) == (doubt, meant)


def test_ordinary_words_are_not_pointed_out():
    odd = ("C++", "C#", ".NET", "-1", "3.14", "#1 fan", "why?", "Mr. T", "^_^", '12"', "モーニング娘。", "山田 太郎")
    assert [word for word in (*odd, *pack_words("ja"), *pack_words("en")) if stray(word)] == []


def test_only_the_host_reads_the_lists_back_and_can_send_them_again(api):
    given = [{"word": "fox"}, {"word": "橋", "readings": ["はし"]}]
    group = Group.gather(api, "codenames", 2, extra_words=given)

    def read_by(holder):
        return api.get(f"{group.path}/options", token=group.tokens.get(holder))

    options = read_by("p1").ok()["options"]
    assert (options["extra_words"], options["words"]) == (given, None)
    group.act("p1", "configure", options=options)
    assert read_by("p1").ok()["options"] == options

    read_by(None).refused("token_missing")
    read_by("p2").refused("host_only")
    read_by(group.ask("n1", replaces="p1")).refused("host_only")
    group.act("p1", "kick", player="p2")
    read_by("p2").refused("token_revoked")
