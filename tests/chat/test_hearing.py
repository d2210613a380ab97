"""The awaited player's everyday words, read against their own offers."""

import pytest

from chalicelib.store import StoreUnavailable
from tests.chat.chats import LineGroup
from tests.chat.play import FRIENDS, into_a_penalty_cover, spymasters
from tests.chat.test_wordwolf import dealt


def outcome(chat, user, text):
    """Gives "done", `None` for silence, or else the words on the answer's buttons."""
    before, answer = chat.view()["version"], chat.say(user, text)
    return "done" if chat.view()["version"] > before else answer and [button.words for button in answer.buttons]


def codenames(chat):
    chat.gather("コードネーム", *FRIENDS[:4]).say("あき", "単語追加 ポスト、コーヒー、むかで")
    return spymasters(chat.start())


def time_bomb(chat):
    """The nipper, who is not あき🌸."""
    chat.gather("タイムボム", "Ben", "ちか", "Dan", "あき🌸").start()
    if chat.waiting_for() == "あき🌸":
        chat.say("あき🌸", "切る Ben 1")
    return chat.waiting_for()


@pytest.mark.parametrize(
    "text", ["哺乳類 2", "哺乳類で2枚", "「哺乳類」で2", "じゃあ、哺乳類で二枚！", "えーっと、哺乳類で２枚やで"]
)
def test_a_clue_needs_no_verb(line, text):
    giver, other = codenames(line)
    assert outcome(line, other, text) is None and outcome(line, giver, text) == "done"
    assert {"word": "哺乳類", "count": 2}.items() <= line.view()["table"]["clue"].items()


def test_a_doubtful_clue_is_asked_about_and_a_spymaster_may_think_aloud(line):
    giver, _ = codenames(line)
    heard = {
        "哺乳類2": ["ヒント 哺乳類 2"],
        "これで2枚": ["ヒント これ 2"],
        "ヒントはぬぬぬで2枚": ["ヒント ぬぬぬ 2", "ヒント はぬぬぬ 2"],
        "はいく 2": ["ヒント はいく 2", "ヒント く 2"],
        **dict.fromkeys(
            [
                "あと2枚",
                "とりあえず2枚",
                "赤はあと 3",
                "うーん 2",
                "哺乳類 2かな",
                "哺乳類 2？",
                "wait 1",
                "good one",
                "うん、2",
                "3分待って",
                "2",
            ]
        ),
    }
    assert {text: outcome(line, giver, text) for text in heard} == heard


@pytest.mark.parametrize(
    "text",
    ["ポストにする", "答え ポスト", "じゃあポストでいきます！", "「ぽすと」でお願いします", "ほなポストにしとくわー"],
)
def test_a_decision_for_a_card_is_a_guess(line, text):
    giver, _ = codenames(line)
    line.say(giver, "ヒント qzxv 2")
    assert outcome(line, giver, "ポストにする") is None and outcome(line, line.waiting_for(), text) == "done"
    table = line.view()["table"]
    assert [table["cards"][card]["word"] for card in table["clues"][0]["guesses"]] == ["ポスト"]


def test_a_bare_card_is_asked_about_and_only_its_senders_tap_confirms(chat):
    chat.gather("コードネーム 協力", *FRIENDS[:3]).say("あき", "席 スパイマスター")
    chat.say("あき", "単語追加 ポスト、ホスト役")
    chat.start().say("あき", "ヒント qzxv 2")
    (button,) = chat.say("Ben", "ポスト").buttons
    assert "本人だけ" in chat.tap("ちか", button).text and not chat.view()["table"]["clues"][0]["guesses"]
    assert "「ポスト」" in chat.tap("Ben", button).text and chat.view()["table"]["clues"][0]["guesses"]


def test_an_operative_is_asked_or_left_to_think(line):
    line.say(codenames(line)[0], "ヒント qzxv 2")
    heard = {
        **{text: ["「ポスト」を回答"] for text in ("ポストで", "やっぱポストや！", "まずはポストでお願い")},
        "ここまでにする": ["パス"],
        "コーヒー！": ["「コーヒー」を回答"],
        "むかで": ["「むかで」を回答"],
        "ここまで": ["パス"],
        "スキップ": ["パス"],
        "回答 そんなのない": [],
        "ターン終了": [],
        **dict.fromkeys(
            ["ポストかな", "ポスト？", "ポストは違う", "ポストにしよう", "ポストにする？", "ポストかコーヒー"]
        ),
    }
    assert {text: outcome(line, line.waiting_for(), text) for text in heard} == heard


@pytest.mark.parametrize(
    "text", ["あきの3番いきます", "あきの3番切りまーす", "じゃああきの3番を切る", "あきちゃんの三番にする"]
)
def test_a_decision_for_a_wire_is_a_cut(line, text):
    assert outcome(line, time_bomb(line), text) == "done"
    assert {"target": "p4", "card": 2}.items() <= line.view()["table"]["cuts"][-1].items()


def test_a_nipper_is_asked_which_wire(line):
    nipper, wires = time_bomb(line), [f"あき🌸さんの{number}番を切る" for number in range(1, 6)]
    heard = {
        **dict.fromkeys(["あきの3番", "あき 3", "あきの真ん中切る"], wires[2:3]),
        "あきの右端": wires[4:],
        "あきの一番左": wires[:1],
        "あきの右から2番目": wires[3:4],
        **dict.fromkeys(["あき切る", "あき", "あきの9番いきます"], wires),
        **dict.fromkeys(["あ", "3", "あきの3番かな", "あき怪しい", "あきの3番切る？"]),
    }
    assert {text: outcome(line, nipper, text) for text in heard} == heard
    assert outcome(line, "あき🌸", f"{nipper}の3番いきます") is None


def test_a_name_that_is_not_found_gets_the_names_as_buttons(chat):
    nipper = time_bomb(chat)
    chat.tap(nipper, chat.say(nipper, "切る あっきー 3").button("切る あき"))
    assert {"target": "p4", "card": 2}.items() <= chat.view()["table"]["cuts"][-1].items()


def test_any_seat_claims_in_its_own_words_and_is_asked_before_it_changes_that(line):
    time_bomb(line)
    for user, text in [("Ben", "解除1枚"), ("ちか", "解除2 ボムなし"), ("Dan", "解除なし")]:
        line.say(user, text)
    line.tap("あき🌸", line.say("あき🌸", "宣言 ボム").button("解除3枚・BOOM"))
    claims = line.view()["table"]["claims"].values()
    assert [(claim["defuse"], claim["boom"]) for claim in claims] == [(1, False), (2, False), (0, False), (3, True)]
    for text in ("解除2枚", "解除２枚あるよ！", "解除は2枚", "解除2枚だけ持ってる"):
        assert outcome(line, "Ben", text) == ["解除2枚と宣言"] and outcome(line, "Onlooker", text) is None
    assert [line.say("Ben", text) for text in ("解除あと2枚", "解除2枚ある？", "解除2枚は怪しい")] == [None] * 3


def test_a_lobby_is_joined_and_seated_in_everyday_words(line, clock):
    line.say("あき", "コードネーム")
    line.say("Ben", "やる")
    line.say("ちか", "入れて")
    assert outcome(line, "Fay", "やりたーい") == outcome(line, "Fay", "退出") == "done"
    line.tap("Dan", line.say("Dan", "俺も").button("参加"))
    for user, text in [
        ("あき", "赤チーム"),
        ("Ben", "席 あお"),
        ("ちか", "スパイマスターやりたい"),
        ("Dan", "名前 だい"),
    ]:
        line.say(user, text)
    assert [tuple((player["seat"] or {}).values()) for player in line.view()["players"]] == [
        ("red", None),
        ("blue", None),
        (None, "spymaster"),
        (),
    ]
    assert line.names_seated()[-1] == "だい"
    assert [
        line.say("Ben", text) for text in ("やる", "名前変えたい", "名前は？", "名前 なんだっけ", "青チーム強そう")
    ] == [None] * 5
    clock.advance(hours=1)
    assert line.say("えみ", "やる") is None


def test_anybody_may_ask_how_things_stand(line, slack):
    for chat in (line, slack):
        chat.gather("タイムボム", "あき", "Ben").start()
        assert all("の番です" in chat.say("ちか", text).text for text in ("誰の番？", "状況", "今誰のターンだっけ"))
        assert all(
            "あなたの役職" in chat.whisper("Ben", text).text for text in ("役職", "手札", "role", "私の役職は？")
        )
        assert "の番です" in chat.whisper("Ben", "status").text and chat.say("Ben", "リプレイ").is_one_line
        chat.say("あき", "中止")
        ended = chat.match_id
        chat.say("あき", "もう一回")
        assert ended in chat.say("Ben", "リプレイ").buttons[0].does
    assert "成績" in slack.say("Ben", "score").text
    assert [line.say("Ben", text) for text in ("役職は？", "status", "score")] == [None] * 3


def test_a_secret_choice_is_heard_in_private_alone(line):
    screens, word, wolf = dealt(line)
    other = next(friend for friend in screens if friend != wolf)
    assert [outcome(line, other, text) for text in (wolf, f"{wolf}にする")] == [None] * 2
    assert [outcome(line, other, text) for text in (f"{wolf}に投票", "投票")] == [[line.secret_button().does]] * 2
    line.tap(wolf, line.whisper(wolf, other).buttons[0])
    for voter in screens.keys() - {wolf}:
        line.whisper(voter, f"{wolf}に投票します")
    assert outcome(line, wolf, word) is None
    line.tap(wolf, line.whisper(wolf, word).buttons[0])
    assert line.view()["outcome"]["reason"] == "comeback"


def test_a_game_with_no_chat_code_is_heard_by_its_screen(open_chat, with_forehead):
    line = open_chat(LineGroup, games=with_forehead).gather("おでこカード", *FRIENDS[:3]).start()
    assert outcome(line, "Ben", "勝負でいく") is None and outcome(line, "あき", "勝負かな") is None
    assert outcome(line, "あき", "勝負でいく") == "done"
    assert outcome(line, "Ben", "勝負だ") == ["勝負"]
    assert outcome(line, "Ben", "降りますか") is None and outcome(line, "Ben", "降りまーす") == "done"


def test_a_heard_move_that_the_store_fails_is_not_met_with_silence(line):
    def fail(append, item):
        raise StoreUnavailable("down")

    nipper = time_bomb(line)
    line.api.wiring.log.intercept(fail)
    assert "うまく処理できませんでした" in line.say(nipper, "あきの3番いきます").text


def test_no_card_that_a_spymaster_names_tells_the_group_whether_it_may_be_covered(line):
    spymaster = into_a_penalty_cover(line.gather("コードネーム", *FRIENDS[:4]).start())
    assert {line.say(spymaster, card["word"] + "にします") for card in line.view()["table"]["cards"]} == {None}


def test_what_ends_a_match_or_removes_somebody_is_confirmed_unless_it_is_the_bare_command(line):
    line.gather("タイムボム", *FRIENDS[:4])
    assert outcome(line, "あき", "じゃあキック Dan") == ["キック Dan"] and outcome(line, "Dan", "抜けます") == ["退出"]
    assert outcome(line, "Dan", "退出") == "done"
    line.start()
    assert outcome(line, "Ben", "中止です") is None and outcome(line, "あき", "中止です") == ["中止"]
    line.tap("Ben", line.say("Ben", "抜けます").buttons[0])
    assert line.view()["players"][1]["computer"]
    line.tap("あき", line.say("あき", "中止します").buttons[0])
    assert line.view()["status"] == "aborted"


def test_a_redelivered_message_is_not_heard_again_in_a_later_turn(line, clock):
    line.gather("コードネーム 協力", "あき", "Ben").say("あき", "制限時間 60")
    event = line.typed(line.start().waiting_for(), "哺乳類 2")
    line.deliver(event)
    while line.view()["table"]["phase"] != "clue":
        clock.advance(minutes=1)
        line.say("あき", "時間切れ")
    before = line.view()
    line.deliver(event | {"deliveryContext": {"isRedelivery": True}})
    assert line.view() == before


def test_talk_costs_two_reads_in_play_one_at_other_times_and_none_if_it_is_long(line, monkeypatch):
    made, log = [], line.api.wiring.log
    read = log.read  # This log finds its newest item by a read too.
    monkeypatch.setattr(log, "read", lambda *given, **more: made.append(given) or read(*given, **more))

    def reads(text):
        made.clear()
        assert line.say("Ben", text) is None
        return len(made)

    assert reads("おなかすいた") == 1
    line.gather("タイムボム", "あき", "Ben").start()
    assert (reads("おなかすいた"), reads("あ" * 41)) == (2, 0)
    line.say("あき", "中止")
    assert reads("おなかすいた") == 1
