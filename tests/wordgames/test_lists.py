import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from chalicelib.games.codenames.actions import CodenamesOptions
from chalicelib.sdk import Refusal
from chalicelib.sdk.reading import read
from chalicelib.sdk.refusals import Unacceptable
from chalicelib.sdk.typed_text import tidy
from chalicelib.wordgames.lists import read_list, read_sheet, sheet
from chalicelib.wordgames.lists.entries import ListEntry
from chalicelib.wordgames.lists.limits import check_lists
from chalicelib.wordgames.words import Word, spelling

CLEAN = ["apple", "ice cream", "りんご", "café"]


def words(given):
    return [entry.word for entry in read_list(given)]


def saved(row, top="", end="\n"):
    return top + "".join(row.format(n=n, w=word) + end for n, word in enumerate(CLEAN, start=1))


def numbered(count, pattern="w{}"):
    return tuple(Word(word=pattern.format(n)) for n in range(count))


SAME_AS_CLEAN = {
    "an array": CLEAN,
    "an untidy array": [
        "\ufeff apple\n",
        "",
        "ice \u3000cream",
        "APPLE",
        "りんご",
        "ﾘﾝｺﾞ",
        "\u200b",
        {"word": "cafe\u0301"},
    ],
    "LF": saved("{w}"),
    "CRLF": saved("{w}", end="\r\n"),
    "CR": saved("{w}", end="\r"),
    "line separators": saved("{w}", end="\u2028"),
    "blank rows": saved("{w}", top="\n \n", end="\n\xa0\n"),
    "spaces around": saved("\u3000{w} \xa0\u200b"),
    "no-break spaces inside": saved("{w}").replace(" ", "\xa0 "),
    "ragged indents": "apple\n\tice cream\n\t\tりんご\ncafé\t",
    "duplicates": saved("{w}") + "Apple\nリンゴ\n",
    "one line, commas": ", ".join(CLEAN) + ",\n",
    "one line, 、": "、".join(CLEAN),
    "one line, semicolons": ";".join(CLEAN),
    "one line, tabs": "\t".join(CLEAN),
    "one line, mixed and quoted": "\"apple\", 'ice cream'，りんご; “café”",
    "one line under a title": "# Party\n" + ",".join(CLEAN),
    "a BOM and a header": saved("{w}", top="\ufeffCodename\r\n", end="\r\n"),
    "a Japanese header": saved("{w}", top="単語\n"),
    "quotes": saved('"{w}"', top='"word"\n'),
    "trailing delimiters": saved("{w},,", top="word,,\n") + ",,\n",
    "row numbers": saved("{n},{w}"),
    "row numbers and a header": saved('"{n}", "{w}"', top="id,word\n") + "5,\n",
    "row numbers last": saved("{w};{n}.0", top="word;id\n"),
    "row numbers, tabs": saved("\t{n}\t{w}", top="\t番号\t単語\n"),
    "a header of any name beside a number's": saved("{n},{w}", top="No.,Things\n"),
    "a header short of a cell": saved("{n},{w}", top="word\n"),
    "a row without its number": "id,word\n,apple\n2,ice cream\n3,りんご\n4,café",
    "R's export": saved('"{n}","{w}"', top='"","x"\n'),
    "pandas' export": saved("{n},{w}", top=",0\n"),
    "a title and a blank row": saved("{w}", top="Party\n\nword\n"),
    "two titles and a blank row": saved("{w}", top='Our party\nby Aki\n""\nword\n'),
    "Japanese titles": saved("{w}", top="忘年会のお題\nあき作\n\n単語\n"),
    "titles that look like words": saved("{w}", top="忘年会\n2024年版\n\n単語\n"),
    "titles in a padded sheet": saved("{w},", top="Party,\nWinter,\n,\nword,\n"),
    "a header with a colon": saved("{w}", top="## Party\nWord_list:\n"),
    "titles above columns": saved("{n},{w}", top="Codenames,\nMade,2027\n,\nid,word\n"),
    "Codenames above the header": saved("{n},{w}", top="Codenames,\nid,word\n"),
    "a title with delimiters": saved("{w}", top="Party,,\nword\n"),
    "a title in a padded sheet": saved("{w},,", top="Party list,,\nword,,\n"),
    "# titles": saved("{w}", top="# Party, 2027\n# By Aki\n"),
    "Excel's sep line": saved("{n};{w}", top="sep=;\n"),
    "a code block": saved("{w}", top="```text\n") + "```",
    "a Markdown table": saved("| {n} | {w} |", top="| # | Word |\n|---|---|\n"),
    "a numbered list": saved("{n}. {w}"),
    "numbers and a space": saved('{n} "{w}"'),
    "bullets": saved("・{w}"),
    "a JSON file": "\ufeff" + json.dumps(CLEAN, indent=2),
    "JSON in a code block": "```json\n" + json.dumps(CLEAN) + "\n```",
    "JSON amid a chatbot's talk": "Sure, here you are!\r\n```json\r\n" + json.dumps(CLEAN) + "\r\n```\r\nEnjoy, all.",
    "lines amid a chatbot's talk": saved("{w}", top="Here are four words for your party:\n```\n") + "```\nEnjoy!",
    "JSON under a comment": "// Party\n" + json.dumps(CLEAN),
    "JSON under a key": json.dumps({"title": "Party", "tags": ["fun"], "data": {"words": CLEAN}}),
    "JSON under any key": json.dumps({"things": CLEAN}),
    "JSON records": json.dumps([{"id": n, "note": "ok", "word": word} for n, word in enumerate(CLEAN)]),
    "JSON records with one text": json.dumps([{"id": n, "name": word} for n, word in enumerate(CLEAN)]),
    "JSON rows": json.dumps(list(enumerate(CLEAN))),
    "JSON Lines": saved('{{"単語": "{w}"}}'),
    "a Python list": str(CLEAN).replace("]", ",]"),
    "entities": "&#97;pple\nice&nbsp;cream\n&#x308A;&#x3093;&#x3054;\ncaf&eacute;",
    "entities between semicolons": "apple;ice&#32;cream;りんご;caf&amp;eacute;",
    "an HTML list": saved('  <li class="w"><b>{w}</b></li>', top="<ul>\n") + "</ul>",
    "an HTML list on one line": saved("<li>{w}</li>", end=""),
    "bold Markdown": saved("{n}. **{w}**"),
    "Excel's formulas": saved('="{w}"'),
    "Anki": saved("{w}", top="#separator:tab\n#html:false\n"),
    "Anki with backs and decks": saved("Deck\t{w}\ta, b", top="#separator:Tab\n#html:true\n#deck column:1\n"),
    **{
        f"the heading {heading}": saved("{w}", top=f"{heading}\n")
        for heading in (
            "キーワード",
            "Wort",
            "단어",
            "Слово",
            "单词",
            "Keywords",
            "単語（日本語）",
            "【動物】",
            "#Animals",
        )
    },
    "a heading with a colon": saved("- {w}", top="Things we like:\n"),
    "sections": "【果物】\napple\n【おやつ】\nice cream\nりんご\n【店】\ncafé",
    "Markdown sections": "# Fruit\napple\n## Treats\nice cream\nりんご\n# Places\ncafé",
    "one line under a heading": "■お題\n" + "、".join(CLEAN),
    "one line after a label": "単語：" + "、".join(CLEAN),
    "one line, wide spaces": "\u3000".join(CLEAN),
    "one line, slashes": " / ".join(CLEAN),
    "one line, Arabic commas": "، ".join(CLEAN),
    "a named column": saved("{n},{w},ok", top="id,word,note\n"),
    "a named column under titles": saved("果物,{w},赤、青", top="忘年会\n\n分類,お題,備考\n"),
    "a named column with few notes": "word,note\napple,red\nice cream,\nりんご,\ncafé,",
    "the one column beside notes": saved("{n}\t{w}\tok", top="No.\tThings\tMemo\n"),
    "notes that run over lines": saved('{w},"one,\r\ntwo"', top="word,note\r\n", end="\r\n"),
    "a Markdown table with notes": saved("| {w} | a, b |", top="| **Word** | Meaning |\n|:--|--|\n"),
    "JSON after a remark": f"Here you go:\n{json.dumps(CLEAN)}\nEnjoy!",
    "JSON in a code block that is left open": f"```json\n{json.dumps(CLEAN)}",
    "JSON in a program": f"const words = {json.dumps(CLEAN)};",
    "JSON with a phone's curly quotes": "[“" + "”, “".join(CLEAN) + "”]",
    "Anki's sounds and line breaks": saved("{w} [sound:{n}.mp3]<br>\tback", top="#separator:tab\n"),
    "a heading between stars": saved("{w}", top="★動物★\n"),
    "one line after a heading": "【お題】" + "、".join(CLEAN),
    "round bullets": saved("● {w}"),
    "a checklist": saved("- [ ] {w}"),
    "YAML records": saved("- word: {w}"),
    "YAML records with other fields": saved("- id: {n}\n  name: '{w}'  # ok", top="---\n"),
    "YAML under a key": saved("  - {w}", top="title: Party\ntags: [fun]\nwords:\n"),
    "YAML copied from a web page": saved("-\xa0word:\xa0{w}"),
    "YAML on one line": f"words: [{', '.join(CLEAN)}]",
    "YAML in a code block": saved("- word: {w}", top="Here you are:\n```yaml\n") + "```",
    "indented sections": "Fruit:\n  - apple\nTreats:\n  - ice cream\n  - りんご\n  - café",
    "a Markdown table under any header": saved("| {w} |", top="Sure!\n\n| Things |\n| --- |\n") + "\nEnjoy!",
    "a Markdown table without outer pipes": saved("{n} | {w}", top="Rank | Thing\n-|-\n"),
    "two Markdown tables": "## A\n|Fruit|\n|-|\n|apple|\n\n## B\n|Treats|\n|-|\n|ice cream|\n|りんご|\n|café|",
    "odd quotes beside the words": saved('{w}\t"Who?" "Me."', top="word\texample\n"),
    "line breaks as tags": saved("{w}<BR />"),
    "one line, parted by tags": "<br>".join(CLEAN),
    "a tag inside a cell": saved("{n},{w}<br>").replace(" ", "<br>"),
}


@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_a_list_reads_the_same_however_it_was_saved(form):
    assert words(SAME_AS_CLEAN[form]) == CLEAN


@pytest.mark.parametrize(
    "plain",
    [
        ["apple", "word", "pear"],
        ["ice cream", "単語", "codename"],
        ["name", "card", "number", "x"],
        ["No.", "id", "apple"],
        ["1984", "007", "3.14", "7 Wonders", "apple"],
        ["1", "2", "3"],
        ["#cat", "#dog", "fox"],
        ["fox", "Wort", "【動物】", "-owl", "=elk"],
        ["<b>", "</b>", "R&D", "a، b"],
        ["Maße", "Masse", "2³", "23", "🏴\U000e0067\U000e0062\U000e0077\U000e007f", "🏴"],
        ["#1 fan", "C#", "-ism", "[blank]", "R2-D2"],
        ['12" single', '"Weird Al" Yankovic', "rock 'n' roll", "why?"],
        ["SÃO PAULO", "Ærø", "饅頭", "縺れ", "ﾈｺ", "мост", "👨‍👩‍👧"],
    ],
)
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_plain_list_keeps_every_word(plain, between):
    assert words(between.join(plain)) == words(plain) == plain


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a\nb\nc\nd\ne\nf\ng\n\nword\nplum", [*"abcdefg", "word", "plum"]),
        ("apple,\nword,\npear,", ["apple", "word", "pear"]),
        ("1,apple\n2,word\n3,pear", ["apple", "word", "pear"]),
        ("word,apple,pear", ["word", "apple", "pear"]),
        ("word\nword\napple", ["word", "apple"]),
        (["word", "apple, pear"], ["word", "apple, pear"]),
        ('"Paris, Texas"\n"say ""hi"""\n"# one"', ["Paris, Texas", 'say "hi"', "# one"]),
        ("1\tHello, world\n2\tはい、チーズ", ["Hello, world", "はい、チーズ"]),
        ("id,word\n1,1984\n2,2001", ["1984", "2001"]),
        ("id,word\n1,\n2,", []),
        ("id,word", []),
        ("id,word,note", []),
        ("word,note", ["word", "note"]),
        (" \n", []),
        ("&#x1F34E;\n&#x1F34C;", ["🍎", "🍌"]),
        ("Salt &amp; Pepper\nParis&#44; Texas", ["Salt & Pepper", "Paris, Texas"]),
        ("fox\n['x']\nowl", ["fox", "['x']", "owl"]),
        ("【推しの子】、猫、犬", ["【推しの子】", "猫", "犬"]),
        ("Tom&Jerry;R&D;&copy", ["Tom&Jerry", "R&D", "&copy"]),
        (["&amp;", "**a**", "a b c d"], ["&amp;", "**a**", "a b c d"]),
        ("- word: no\n- word: 007\n- word: null", ["no", "007", "null"]),
        ("- Alien: Covenant\n- Mission: Impossible", ["Alien: Covenant", "Mission: Impossible"]),
        ("Films:\n  - Up\n  - Alien: Covenant", ["Up", "Alien: Covenant"]),
        ("Films:\n  - #1 fan\n  - Up", ["#1 fan", "Up"]),
        ("- *star\n- Re: Zero", ["*star", "Re: Zero"]),
        ("Films:\n- #1 fan\n- **Up**", ["#1 fan", "Up"]),
        ("| Sign |\n|---|\n| a\\|b |", ["a|b"]),
        ("| id | word |\n|---|---|\nfox", ["fox"]),
        ("| id | word |\n|---|---|\nfox\nowl", ["fox", "owl"]),
        ("| word |\n|---|\n\nfox, owl", ["fox", "owl"]),
        ("word|note\n---\nfox", ["fox"]),
        ("|a|b|\n|-|-|\nfox\nowl\nelk", ["fox", "owl", "elk"]),
        ('"""hi"""\nfox', ['"hi"', "fox"]),
        ("Straße\nSTRASSE\nGRÜSSE\nGrüße", ["Straße", "GRÜSSE"]),
        ("猫　犬　鳥　魚", [*"猫犬鳥魚"]),
        ("猫 犬 鳥", [*"猫犬鳥"]),
        ("قط، كلب، أسد", ["قط", "كلب", "أسد"]),
        ("fox owl bat elk", ["fox", "owl", "bat", "elk"]),
        *((name, [name]) for name in ("山田 太郎", "レオナルド・ダ・ヴィンチ", "New York City", "lord of the rings")),
        ("山田　太郎", ["山田 太郎"]),
        ('"猫 犬 鳥"', ["猫 犬 鳥"]),
    ],
)
def test_headers_and_delimiters_are_told_from_words(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    ("given", "place", "cause"),
    [
        ("id,word,note\n1,Paris, Texas,ok\n2,fox,ok", "Row 2, “1,Paris, Texas,ok”", "double quotes"),
        ('id,word\n1,"pear\n2,plum"', "Row 2, “pear 2,plum”", "quotes"),
        ('[{"id": 1, "word": "fox"}, {"id": 2}]', "Entry 2", "not a word"),
        ("The quick brown fox jumps over the lazy dog", "Row 1", "the most is 32"),
        ("apple\r\n\r\nParis, Texas\r\npear", "Row 3, “Paris, Texas”", "double quotes"),
        ("apple\npear\n1,000", "Row 3, “1,000”", "double quotes"),
        ("apple\npear\n\nword\nplum", "Row 1, “apple”", "title or a word"),
        ("りんご\nなし\n\n単語\n桃\n柿\n栗", "Row 1, “りんご”", "title or a word"),
        ('word\tnote\n"Who?" "Me."\tok', "Row 2", "quotes"),
        ('[{"word": "fox", "note": "a"}, {"word": 7, "note": "b"}]', "Entry 2", "not a word"),
        ("Party\n1,apple\n2,pear", "Row 1, “Party”", "outside the one column"),
        (",Fruit\n1,apple\n2,pear", "Row 1, “,Fruit”", "title or a word"),
        ("ice cream,\nword,\nplum,", "Row 1, “ice cream,”", "title or a word"),
        ("Fruit\n1. apple\n2. pear", "Row 1, “Fruit”", "number or a bullet"),
        ("apple\n# Animals\ncat", "Row 2, “# Animals”", "heading"),
        ('apple\n"pear\nplum"', 'Row 2, “"pear”', "quotes"),
        ("apple\n" + "x" * 33, "Row 2, “" + "x" * 33, "the most is 32"),
        ("apple," + "x" * 999, "Entry 2, “" + "x" * 40 + "…”", "the most is 32"),
        ("apple\nりんご".encode().decode("cp1252", "ignore"), "Row 2", "UTF-8"),
        ("apple\ncafé".encode().decode("latin-1"), "Row 2, “cafÃ©”", "UTF-8"),
        ("apple\nアイス".encode().decode("cp932"), "Row 2", "UTF-8"),
        ("apple\nアイス".encode("cp932").decode("utf-8", "replace"), "Row 2", "UTF-8"),
        ("apple\nアイス".encode("cp932").decode("cp1252"), "Row 2", "UTF-8"),
        ("apple\nアイス".encode("ascii", "replace").decode(), "Row 2", "UTF-8"),
        ("apple".encode("utf-16-le").decode(), "Row 1", "UTF-8"),
        ('["apple",\n"pear" "plum"]', 'Row 2, “"pear', "JSON"),
        (["apple", "a\ud800"], "Entry 2, “a\ufffd”", "U+D800"),
        (["apple", "a\u202eb"], "Entry 2", "U+202E"),
        (["apple\npear"], "Entry 1", "U+000A"),
        (["apple", 7], "Entry 2, “7”", "not a word"),
        ([{"readings": ["はし"]}], "Entry 1", "not a word"),
        ([{"word": "橋", "reading": ["はし"]}], "Entry 1, “reading”", "unknown"),
        ([{"word": "橋", "readings": "はし"}], "Entry 1, “橋”", "“readings” as ["),
        ([{"word": "橋", "parts": ["x" * 33]}], "Entry 1", "the most is 32"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_what_cannot_be_read_for_certain_is_refused_by_row(given, place, cause):
    with pytest.raises(Unacceptable) as refused:
        read_list(given)
    english, japanese = refused.value.message
    assert english.startswith(place) and cause in english
    assert japanese.startswith(place.split()[1].rstrip(",") + ("行目" if place.startswith("Row") else "番目"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "Which of these") for text in ("apple,pear\nword,plum\nfig", "1,10\n2,20", "a\tb\tc\n" * 5)),
        ("words:\n  - &a fox\n  - *a", "aliases"),
        ("- word: fox\n- word: owl: bird", "looks like YAML"),
        ("".join(f"{n},fox\n" for n in range(20_001)), "more than 20,000"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_fault_of_the_whole_text_is_told_once(text, cause):
    with pytest.raises(Unacceptable) as refused:
        read_list(text)
    [message] = refused.value.messages
    assert cause in message.en


@pytest.mark.parametrize(
    "text",
    [
        "単語,よみ\n風車,かざぐるま、ふうしゃ\nパン,",
        "漢字\tふりがな\n風車<br>\tかざぐるま/ふうしゃ\nパン\t",
        "| No. | お題 | 読み方 |\n|-|-|-|\n| 1 | 風車 | かざぐるま, ふうしゃ |\n| 2 | パン | |",
        "- word: 風車\n  readings: [かざぐるま, ふうしゃ]\n- word: パン",
        '[{"word": "風車", "reading": "かざぐるま、ふうしゃ"}, "パン"]',
    ],
)
def test_a_column_of_readings_gives_notes(text):
    assert read_list(text) == (Word(word="風車", readings=("かざぐるま", "ふうしゃ")), Word(word="パン"))


def faults(given):
    with pytest.raises(Refusal) as refused:
        read(CodenamesOptions, {"extra_words": given}, under=["options"])
    assert {fault.field for fault in refused.value.faults} == {"options.extra_words"}
    return [fault.message.en.partition(",")[0] for fault in refused.value.faults]


def test_a_refusal_names_every_bad_row_in_order_whatever_is_wrong_with_it():
    text = "\n".join(["fox", "x" * 33, '"owl', "bat", "a,b", "cafÃ©", "# elk", "cat", "dog"])
    assert faults(text) == ["Row 2", "Row 3", "Row 5", "Row 6", "Row 7"]
    assert faults(["x" * 33, "fox", 7, {"wort": "owl"}]) == ["Entry 1", "Entry 3", "Entry 4"]


def test_a_refusal_stops_at_20_rows():
    assert faults(("x" * 33 + '\n"owl\n') * 30) == [f"Row {number}" for number in range(1, 21)]


@pytest.mark.parametrize("text", ["a\n" * 85_000, "a," * 85_000, "1,a\n" * 50_000], ids=len)
def test_copies_of_a_row_are_counted_and_not_read_again(text, monkeypatch):
    made = []
    monkeypatch.setattr(sheet, "ListEntry", lambda *fields: made.append(fields) or ListEntry(*fields))
    found = read_sheet(text)
    assert (found.words(), found.dropped_count) == ((Word(word="a"),), text.count("a") - 1)
    assert len(made) < 1_000


@pytest.mark.parametrize("row", ["w{}\n", "語{}\n"])
def test_a_text_may_have_5000_different_words_and_no_more(row):
    assert len(read_list("word\n" + "".join(map(row.format, range(5_000))))) == 5_000
    with pytest.raises(Unacceptable, match="more than 5,000"):
        read_list("".join(map(row.format, range(5_100))))


@pytest.mark.parametrize("top", ["【動物】", "#Animals", "キーワード", "mot", "word"])
@pytest.mark.parametrize("count", [23, 24, 25])
def test_a_heading_is_a_word_only_where_it_completes_a_board(top, count):
    rest = [f"w{n}" for n in range(count)]
    text = "\n".join([top, *rest])
    options = read(CodenamesOptions, {"words": text, "extra_words": text})
    assert [entry.word for entry in options.words] == rest + [top] * (count == 24 and top != "word")
    assert [entry.word for entry in options.extra_words] == rest


def test_json_text_keeps_notes():
    assert read_list('[{"id": 1, "word": "橋", "readings": ["はし"]}]') == (Word(word="橋", readings=("はし",)),)


def test_a_repeated_word_keeps_its_first_spelling_and_all_its_notes():
    given = ["Moonwalk", {"word": "MOONWALK", "parts": [" moon", ""]}, {"word": "moonwalk", "parts": ["moon", "walk"]}]
    assert read_list(given) == (Word(word="Moonwalk", parts=("moon", "walk")),)


def test_options_dump_their_lists_as_plain_words_which_read_back_the_same():
    options = CodenamesOptions.model_validate({"words": "a,b", "extra_words": [{"word": "橋", "readings": ["はし"]}]})
    dumped = options.model_dump(mode="json", exclude_unset=True, warnings="error")
    assert dumped == {"words": [{"word": "a"}, {"word": "b"}], "extra_words": [{"word": "橋", "readings": ["はし"]}]}
    assert CodenamesOptions.model_validate_json(json.dumps(dumped)) == options


@pytest.mark.parametrize("given", [7, True, {"word": "apple"}])
def test_a_list_is_a_text_or_an_array(given):
    with pytest.raises(ValidationError, match="Give an array of words"):
        CodenamesOptions.model_validate({"words": given})


def test_the_schema_names_the_entry_with_notes():
    entry = CodenamesOptions.model_json_schema()["$defs"]["NotedWord"]
    assert (list(entry["properties"]), entry["additionalProperties"]) == (list(Word.model_fields), False)


def test_a_public_list_of_4600_words_is_read_whole():
    expected = [f"codename{n}" for n in range(4600)]
    text = '\ufeff"","word"\r\n' + "".join(f'"{n}","{word}\xa0"\r\n' for n, word in enumerate(expected))
    assert words(text) == expected
    check_lists(read_list(text), None)


UNITS = [*'" \t-1', '",', '"a""', "\u0301\u0316", '[{"a":', "a: [", "- a: ", "|-\n", "<br>", "word" + "\n" * 8]


@pytest.mark.parametrize("unit", UNITS, ids=ascii)
def test_the_longest_body_of_one_repeated_thing_is_refused_or_next_to_empty(unit):
    # Anything quadratic would not finish.
    try:
        assert len(read_list(unit * (256_000 // len(unit.encode())) + "x")) <= 3
    except Unacceptable as refused:
        assert len(refused.message.en) < 250


FULL = numbered(2048, "{:032}")
CHATTY = tuple(Word(word=f"w{n}", readings=("a",), parts=("b",), forbidden=("c",)) for n in range(4000))


@pytest.mark.parametrize(
    ("main", "extra"),
    [(None, None), (None, ()), (numbered(25), ()), (numbered(5000), numbered(5000)), (FULL, None)],
)
def test_lists_may_reach_their_limits(main, extra):
    assert check_lists(main, extra) is None


@pytest.mark.parametrize(
    ("main", "extra", "field", "cause"),
    [
        ((), None, "options.words", "has 0"),
        (numbered(24), numbered(9, "x{}"), "options.words", "has 24"),
        (numbered(5001), numbered(1), "options.words", "more than 5,000 different words"),
        (numbered(5000), numbered(1, "x{}"), "options.extra_words", "more than 5,000 different words"),
        (FULL, (Word(word="橋", readings=("はし",)),), "options.extra_words", "65,545 bytes"),
        (None, CHATTY, "options.extra_words", "bytes to store"),
    ],
)
def test_lists_past_a_limit_are_refused_by_field(main, extra, field, cause):
    with pytest.raises(Refusal) as refused:
        check_lists(main, extra)
    [fault] = refused.value.faults
    assert (refused.value.code, fault.field) == ("invalid_request", field)
    assert cause in fault.message.en


SCRAPS = [*'",;、\t\n\r |#-[]{}\ufeff\ud800\x00', "word", "id", "1", "2.", "apple", "橋", "\n\n", "My list", "```", "x"]
SCRAPS += ["&amp;", "&#0;", "【", "】", "،", "\u3000", "note", "</b>", '"word":', "#separator:tab\n"]
SCRAPS += ["\n- word: ", "\n  - ", ": [", "\n|-|\n", "よみ", "<br>", "*a"]
texts = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), max_size=30).map("".join)
values = st.none() | st.integers() | texts | st.lists(texts, max_size=2)
arrays = st.lists(values | st.dictionaries(st.sampled_from([*Word.model_fields, "\ud800"]), values), max_size=3)


@pytest.mark.slow
@settings(max_examples=300)
@given(texts | arrays)
def test_any_input_gives_distinct_tidy_words_or_a_refusal_that_can_be_sent(given):
    try:
        found = words(given)
    except Unacceptable as refused:
        assert all(text.encode() for text in refused.message)
    else:
        assert list(map(tidy, found)) == found == words(found)
        assert len(set(map(spelling, found))) == len(found)


@given(
    st.lists(st.sampled_from(["word", "単語", "id", "No.", "x", "ice cream", "My list", "1984", "橋"]), unique=True),
    st.sampled_from(["{w}", '"{w}"', "{n},{w}", '"{n}"\t"{w}"\t']),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_no_word_is_lost_for_looking_like_a_header(rest, row, end):
    plain = ["apple", "pear", *rest]
    assert words(end.join(row.format(n=n, w=word) for n, word in enumerate(plain, start=1))) == plain
