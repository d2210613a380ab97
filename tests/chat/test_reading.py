"""Reading what people type as they mean it."""

import re

import pytest

from chalicelib.chat.line.marks import hide_mark, show_mark
from chalicelib.chat.parse.parsed import Opening, ParsedCommand
from chalicelib.chat.parse.parser import parse
from chalicelib.sdk.chat.typed import called
from chalicelib.wiring import GAMES
from tests.chat.play import FRIENDS, spymasters
from tests.support.processes import ROOT

MEANT = {
    "timebomb": "タイムボム！|タイムボムやろう|たいむぼむ|タイムボムやろー！🎉|みんなでタイムボムしよう|タイムボムやらない？"
    "|タイムボムやりませんか|タイムボムで遊ぼう|タイムボム お願いします|@naisho タイムボム|Time Bomb!|let's play timebomb"
    "|timebomb anyone?|タイムボムスパイ入り|タイムボム（スパイ入り）やろう"
    "|そろそろタイムボムにしよう|タイムボム始めます(*´ω`*)|shall we play timebomb?",
    "duet": "コードネームのデュエット|コードネーム（デュエット）",
    "codenames": "コードネームやりたい|こーどねーむ|コードネーム協力|コードネーム 協力モードで|codenames co-op please",
    "join": "参加！|参加します|参加しまーす✋|さんか|私も参加します|参加で|参加したいです|参加ー|🙋参加|はい、参加します。|参加w"
    "|Join!|join please|I'm in|参加しま〜す|参加しますm(_ _)m|参加します！よろしく|あ、うちも参加|参加させていただきます",
    "start": "開始！|じゃあスタート|開始しましょう|開始しよっか|開始お願いします|let's start|始めよう|開始して下さい",
    "rematch": "もう一回！|もう1回やろう|もういっかい|もう一回やる？|もう一回お願いします|play again!|let's play again|rematch?|もっかい",
    "help": "遊び方|あそびかた|遊び方教えて|使い方は？|ヘルプ！|help?|how to play",
    "guess": "回答 希望|回答 スタート|guess now",
    "secret": "ひみつ教えて|秘密！",
    "claim": "宣言 二枚|宣言 ゼロ|宣言 解除2 ボム1|claim one with the bomb",
    "rules": "ルール|ルール教えてください|ルールは？|rules",
    "pass": "パス！|パスします|パスで|ぱす|I pass",
    "go": "進めて|進めてください|すすめて！|go",
    "computer": "コンピュータ|コンピューター|コンピュータ3|コンピュータ ３人|computer aki",
    "clock": "制限時間90秒|制限時間：2分で|clock off",
    "sit": "席赤|席 青のスパイマスターで",
}
TALK = (
    "参加しない|参加しません|参加できない|参加？|参加する？|参加して|参加者は？|参加❌|不参加|明日の飲み会に参加します|タイムボムやらない"
    "|タイムボムって何？|タイムボムは楽しい|昨日タイムボムやった|タイムボム？|パスしない|パスタ|パス？|パスしよう|パスワード|中止しないで"
    "|中止？|開始時間は？|もう一回言って|ルール違反|ヒントが3つ|ヒントあと2つ|ヒント 動物 2？|席替え"
    "|単語追加しよう|単語追加 したい|started|passing|going home|don't start"
    "|timebomb is fun|clue r2d2|help me move on Sunday"
    "|let's pass|let's guess apple|let's cut aki 3|let's abort|let's go|I'll go|I'll help|そろそろ時間切れ|秘密です|中止ですね"
    "|ホストです|clue is a hard one|ヒント 統一"
)


@pytest.mark.parametrize(("meant", "text"), [(meant, text) for meant in MEANT for text in MEANT[meant].split("|")])
def test_a_command_is_read_through_its_dress(meant, text):
    parsed = parse(text, GAMES)
    assert (parsed.game.id if isinstance(parsed, Opening) else parsed.readings[0].command.verb.en) == meant


@pytest.mark.parametrize("text", TALK.split("|"))
def test_talk_that_holds_or_negates_a_commands_word_is_no_command(text):
    assert not isinstance(parse(text, GAMES), Opening | ParsedCommand)


@pytest.mark.parametrize(
    ("text", "word", "count"),
    [
        *(
            (text, "動物", 2)
            for text in ("ヒント：動物 2", "ヒント 動物、2", "ヒント 「動物」 2", "ヒント「動物」2", "ヒント動物2")
        ),
        *(
            (text, "動物", 2)
            for text in ("ヒント 動物で2", "ヒントは動物で2枚です！", "ひんと 動物 二枚", "ヒント 「動物」で 2。")
        ),
        *(
            (f"ヒント{text}", "動物", 2)
            for text in (
                "→動物・2",
                " 動物🐶 2だよ",
                " 動物！2",
                " 動物で、2",
                " 動物です 2",
                " 動物（2枚）",
                " 動物×2",
            )
        ),
        ("ヒントは「動物」、枚数は2", "動物", 2),
        ("ヒント出します 《動物》 ふたつ", "動物", 2),
        ("ヒント どうぶつで 2", "どうぶつ", 2),
        ("ヒント 動物 むっつ", "動物", 6),
        ("ヒント 動物 ここのつ", "動物", 9),
        ("ヒント 半そで 1", "半そで", 1),
        ("clue 🐶 1", "🐶", 1),
        ("clue U.S. 1", "U.S.", 1),
        ("my clue is animal - two", "animal", 2),
        ("ヒント どうぶつで2", "どうぶつ", 2),
        ("ヒント むかで2", "むかで", 2),
        ("ヒント まんが 1", "まんが", 1),
        ("ヒントはさみ1", "はさみ", 1),
        ("ヒント コーヒー 0", "コーヒー", 0),
        ("ヒント 統一 3", "統一", 3),
        ("ヒント 動物 ∞！", "動物", "unlimited"),
        ('clue: "ice cream", 2', "ice cream", 2),
        ("clue C++ for 3!", "C++", 3),
        ("clue R2D2 1", "R2D2", 1),
        ("clue 1984 2", "1984", 2),
    ],
)
def test_a_clue_is_its_word_alone(text, word, count):
    _, command, found, _ = parse(text, GAMES).readings[0]
    assert command.read(None, found) == {"type": "clue", "word": word, "count": count}


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("あき", "a"),
        ("@アキさん！", "a"),
        ("🌸", "d"),
        ("ben", "b"),
        ("benj", "c"),
        ("be", None),
        ("ちか", "e"),
        ("き", None),
    ],
)
def test_a_beginning_of_a_name_is_enough_if_it_is_nobody_elses(typed, found):
    assert called(typed, {"a": "あき🌸", "b": "Ben", "c": "Benjamin", "d": "🌸", "e": "⭐ちかこ"}) == found


@pytest.mark.parametrize(
    "form", ["切る {} 3", "切る {}の3番！", "{}さんの3番を切る", "{}の3番切ります", "切る{}3", "cut {}'s wire 3"]
)
def test_a_cut_is_typed_in_either_order(line, form):
    line.names = {"あき": "あき🌸", "ちか": "ちか⭐"}
    line.gather("タイムボム", "あき", "ちか").say("あき", "開始")
    awaited = line.waiting_for()
    cutter, target = sorted(line.names, key=lambda user: user not in awaited)
    line.say(cutter, form.format(target))
    assert line.view()["table"]["cuts"][0]["card"] == 2


def test_a_particle_does_not_get_a_board_word_past_the_referee_and_a_bad_count_bans_no_word(line):
    line.gather("コードネーム", "あき", "Ben").say("あき", "単語追加 雲")
    giver = line.start().waiting_for()
    assert all(
        "聞こえています" in line.say(giver, text).text
        for text in ("ヒント 雲で2", "ヒント「雲」2", "ヒントは雲で2", "ヒント 雲に2", "ヒント くもで 2")
    )
    assert line.say(giver, "ヒント 動物 10").text == "枚数は0〜9か「無制限」にしてください。"
    assert line.view()["table"]["phase"] == "clue"
    assert "「最も」2" in line.say(giver, "ヒント 最も 2").text


def test_a_near_miss_is_answered_for_the_awaited_player_alone(line):
    giver, other = spymasters(line.gather("コードネーム", *FRIENDS[:4]).start())
    for text in (
        "ヒント 雲",
        "ヒント",
        "ヒント雲",
        "ヒント：どうぶつ",
        "ヒント 雲 -1",
        "ヒントは動物です",
        "ヒント 雲 2かな",
    ):
        assert "ヒント 動物 2" in line.say(giver, text).text and line.say(other, text) is None
    assert [line.say(giver, text) for text in ("ヒント難しい", "ヒントどうしよう", "ヒント 出せない")] == [None] * 3


def test_talk_about_a_move_is_not_the_move(line):
    giver, _ = spymasters(line.gather("コードネーム", *FRIENDS[:4]).start())
    line.say(giver, "ヒント qzxv 2")
    before, guesser = line.view(), line.waiting_for()
    word = before["table"]["cards"][0]["word"]
    talk = [
        "ヒントは動物で2",
        "回答者は誰",
        "回答 しないで",
        f"{word}を回答する？",
        f"{word}かな",
        "コンピュータ強い",
        "誰を覆う",
        f"{word}をめくる",
        "I guess so",
    ]
    assert [line.say(guesser, text) for text in talk] == [None] * len(talk) and line.view() == before
    line.say(guesser, f"回答：「{word}」でお願いします！")
    assert line.view()["table"]["clues"][0]["guesses"] == [0]


def test_a_lobby_is_set_up_in_everyday_words(line):
    line.say("あき", "コードネーム")
    assert [line.say("あき", text) for text in ("単語追加 できない", "コンピュータ強い")] == [None] * 2
    for text in ("コンピュータ入れて", "コンピュータを二人追加して", "computer 2 please", "設定 デュエット"):
        line.say("あき", text)
    assert (len(line.names_seated()), line.view()["game"]) == (6, "duet")


def mentioning(line, user, before, after):
    event = line.typed(user, f"{before}@ないしょ君{after}")
    place = {"index": len(before.encode("utf-16-le")) // 2, "length": 6, "type": "user", "isSelf": True}
    event["message"]["mention"] = {"mentionees": [place]}
    return line.deliver(event)


def test_a_mention_and_a_1_to_1_message_are_always_answered(line):
    assert mentioning(line, "あき", "", "").offers("タイムボム")
    assert mentioning(line, "あき", "", " 開始").is_one_line
    assert mentioning(line, "あき", "🎉 ", " タイムボム").offers("参加")
    assert mentioning(line, "あき", "", " パス").is_one_line
    assert mentioning(line, "あき", "おーい ", "").offers("ルール")
    assert line.say("Ben", "こんにちは", direct=True).offers("タイムボム")
    assert line.say("Ben", "", direct=True, message={"type": "sticker", "id": "1"}).offers("タイムボム")


@pytest.mark.parametrize("sends", ["参加 #7K3M-0", "「雲」を回答 #7K3M9QXA2B4D-1234", "タイムボム"])
def test_a_line_button_posts_its_words_and_hides_its_mark(sends):
    posted = hide_mark(sends)
    assert show_mark(posted) == sends
    assert "".join(filter(str.isprintable, posted)).strip() == sends.partition(" #")[0]


@pytest.mark.parametrize(
    "name", ["あきさん", "キック", "コンピュータ太郎", "ヒント 1", "🌸", "3", "、", "のの1番", "タイムボム", "why?"]
)
def test_a_cut_button_finds_its_wire_whatever_the_players_are_called(chat, name):
    chat.gather("タイムボム", "あき", name).start()
    for _ in range(2):
        view = chat.view()
        if view["status"] == "playing":
            seat, hand = next(entry for entry in view["table"]["hands"].items() if entry[0] != view["table"]["nipper"])
            chat.tap(chat.waiting_for(), chat.board.button("切る"))
            cut = chat.view()["table"]["cuts"][len(view["table"]["cuts"])]
            assert (cut["target"], cut["card"]) == (seat, hand.index(None))


def test_every_command_on_the_japanese_page_is_read():
    shown = re.findall("`(.+?)`", (ROOT / "docs/ja/chat.md").read_text())
    assert shown and [text for text in shown if not isinstance(parse(text, GAMES), Opening | ParsedCommand)] == []
