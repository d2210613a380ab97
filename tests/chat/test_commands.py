"""What each command does, on both platforms."""

import pytest

from chalicelib.chat.parse.commands import COMMANDS
from chalicelib.chat.parse.parsed import ParsedCommand
from chalicelib.chat.parse.parser import parse
from chalicelib.chat.parse.scripts import script_of
from chalicelib.chat.session.sender import seat_name
from chalicelib.wiring import GAMES
from tests.chat.play import FRIENDS, into_a_penalty_cover, spymasters

EVERY_COMMAND = [*COMMANDS, *(command for game in GAMES.values() for command in script_of(game).commands)]


@pytest.mark.parametrize("command", EVERY_COMMAND, ids=lambda command: command.verb.en)
def test_the_sample_in_the_help_is_read_as_its_command(command):
    for language in ("en", "ja"):
        parsed = parse(command.sample.say(language), GAMES)
        assert isinstance(parsed, ParsedCommand) and parsed.language == language
        assert command in [reading.command for reading in parsed.readings]


@pytest.mark.parametrize(
    ("join", "leave", "kick", "set_clock"),
    [("参加", "退出", "キック ちか", "制限時間　９０"), ("JOIN", " leave ", "kick @チカ", "clock 90s")],
)
def test_a_lobby_is_run_by_typing(chat, join, leave, kick, set_clock):
    chat.say("あき", "ﾀｲﾑﾎﾞﾑ")
    for user in ("Ben", "ちか", "Dan"):
        chat.say(user, join)
    assert "Benさんが退出" in chat.say("Ben", leave).text
    assert chat.say("Dan", kick).is_one_line
    assert "ちかさんを外し" in chat.say("あき", kick).text
    chat.say("あき", set_clock)
    assert (chat.names_seated(), chat.view()["options"]["turn_seconds"]) == (["あき", "Dan"], 90)


def test_the_hosts_commands_can_be_tapped_in_the_help(chat, clock):
    chat.gather("timebomb", *FRIENDS[:3])
    menu = chat.tap("あき", chat.board.button("help"))
    chat.tap("あき", menu.button("kick Ben"))
    chat.tap("あき", chat.tap("あき", chat.board.button("set")).button("clock 60"))
    assert chat.names_seated() == ["あき", "ちか"]

    chat.start()
    assert "60 seconds" in chat.tap("ちか", chat.board.button("time")).text
    clock.advance(seconds=60)
    assert "called time" in chat.tap("ちか", chat.board.button("time")).text
    menu = chat.tap("あき", chat.board.button("help"))
    chat.tap("あき", menu.button("clock off"))
    chat.tap("あき", menu.button("abort"))
    assert (chat.view()["options"]["turn_seconds"], chat.view()["status"]) == (None, "aborted")


@pytest.mark.parametrize("language", ["help", "ヘルプ"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_game_opens_from_the_help_and_each_value_of_its_options_has_a_button(chat, game, language):
    chat.tap("あき", next(tap for tap in chat.say("あき", language).buttons if tap.does in (game.id, game.title.ja)))
    seen = set(chat.view()["options"].items())
    for button in chat.tap("あき", chat.board.button("set", "設定")).offers("set", "設定"):
        if not button.words.startswith(("set Game", "設定 ゲーム")):
            chat.tap("あき", button)
            seen |= set(chat.view()["options"].items())
    expected = {(option, value) for option, label in game.options.described().items() for value in label.values}
    expected |= {(option, not value) for option, value in seen if isinstance(value, bool)}
    assert expected and expected <= seen


def test_the_host_changes_the_game_in_the_lobby_and_the_clock_and_players_stay(chat):
    chat.gather("タイムボム", "あき", "Ben").say("あき", "制限時間 90")
    button = chat.say("あき", "設定").button("設定 ゲーム：コードネーム")
    assert chat.tap("Ben", button._replace(private=False)).is_one_line
    chat.tap("あき", button)
    chat.say("あき", "設定 協力")
    assert {"mode": "coop", "turn_seconds": 90}.items() <= chat.view()["options"].items()
    assert chat.names_seated() == ["あき", "Ben"]


def test_an_onlooker_who_taps_rematch_is_not_told_to_join_a_match_that_is_over(chat):
    chat.gather("timebomb", "あき", "Ben").say("あき", "abort")
    assert "once they open a rematch" in chat.tap("ちか", chat.board.button("rematch")).text


def test_the_enemys_last_agent_is_told_as_a_loss_in_co_op(line):
    spymaster = line.gather("codenames coop", "あき", "Ben").start().waiting_for()
    web = line.on_the_web(spymaster)
    while (view := web.view(spymaster))["status"] == "playing":
        table, key = view["table"], view["secret"]["key"]
        enemy = next(team for team, side in table["teams"].items() if side["spymaster"] is None)
        word = next(c["word"] for c, is_ in zip(table["cards"], key, strict=True) if is_ == enemy and not c["identity"])
        text = {"clue": "clue qzxv 1", "guess": f"guess {word}", "cover": f"cover {word}"}[table["phase"]]
        answer = line.say(line.waiting_for(), text, direct=True)
    assert "Mission failed" in answer.text and "every enemy agent was covered first" in answer.text


@pytest.mark.parametrize(("typed", "told"), [("90", "90秒"), ("200", "3分20秒"), ("120分", "2時間です")])
def test_the_clock_is_told_exactly(line, typed, told):
    assert f"1手{told}" in line.gather("タイムボム", "あき").say("あき", f"制限時間 {typed}").text


def test_seats_are_typed_or_tapped(chat):
    chat.gather("コードネーム", *FRIENDS[:4])
    chat.say("あき", "席 赤 スパイマスター")
    chat.tap("Ben", chat.board.button("席 青 諜報員"))
    chat.say("ちか", "sit Spymaster")
    chat.say("Dan", "sit red")
    chat.tap("Dan", chat.say("Dan", "盤面").button("席 おまかせ"))
    assert [player["seat"] for player in chat.view()["players"]] == [
        {"team": "red", "role": "spymaster"},
        {"team": "blue", "role": "operative"},
        {"team": None, "role": "spymaster"},
        None,
    ]


def test_claims_are_typed_or_tapped(chat):
    chat.gather("タイムボム", *FRIENDS[:3]).start()
    chat.say("あき", "宣言 2")
    chat.say("Ben", "claim 1 boom")
    assert "解除0枚・BOOMあり" in chat.tap("ちか", chat.board.button("解除0枚・BOOMあり")).text
    claims = chat.view()["table"]["claims"].values()
    assert [(claim["defuse"], claim["boom"]) for claim in claims] == [(2, False), (1, True), (0, True)]


@pytest.mark.parametrize(
    ("typed", "word", "count"),
    [
        ("ヒント　動物　２", "動物", 2),
        ("ヒント 動物 無制限", "動物", "unlimited"),
        ("ヒント 動物3枚", "動物", 3),
        ("Clue Qz Xv 0", "Qz Xv", 0),
    ],
)
def test_a_clue_is_folded_but_keeps_its_case(line, typed, word, count):
    line.gather("codenames", *FRIENDS[:2]).start().say(line.waiting_for(), typed)
    assert {"word": word, "count": count}.items() <= line.view()["table"]["clue"].items()


def test_a_challenged_clue_may_stand_and_a_typed_guess_finds_its_card(chat):
    giver, opponent = spymasters(chat.gather("codenames", *FRIENDS[:4]).start())
    for user, text in [(giver, "clue qzxv 1"), (opponent, "challenge"), (giver, "続行")]:
        chat.say(user, text)
    assert "not on the board" in chat.say(chat.waiting_for(), "guess qzxv").text
    chat.say(chat.waiting_for(), f"回答 {chat.view()['table']['cards'][7]['word'].swapcase()}")
    assert {"guesses": [7], "ruling": "stood"}.items() <= chat.view()["table"]["clues"][0].items()


@pytest.mark.parametrize("pear", ["なし", "りんご"])
def test_a_cover_can_be_declined_even_with_a_card_called_none(chat, pear):
    chat.gather("コードネーム", *FRIENDS[:4])
    chat.on_the_web("あき").act("あき", "configure", options={"words": [pear, *(f"語{n}" for n in range(24))]})
    spymaster = into_a_penalty_cover(chat.start())
    chat.tap(spymaster, chat.secret(spymaster).offers("めくる")[-1])
    table = chat.view()["table"]
    assert table["phase"] == "clue" and not any(card["identity"] for card in table["cards"])


def test_a_penalised_clue_is_told_with_its_rule(chat):
    chat.gather("codenames", *FRIENDS[:4]).on_the_web("あき").act(
        "あき", "configure", options={"clue_check": "penalise"}
    )
    word = chat.start().view()["table"]["cards"][0]["word"]
    assert (
        "loses the turn: a clue cannot be a word on the board." in chat.say(chat.waiting_for(), f"clue {word} 1").text
    )


def test_joining_in_play_asks_the_host_for_a_seat(chat):
    chat.gather("コードネーム", *FRIENDS[:2]).start()
    for user in ("ちか", "Dan", "えみ"):
        chat.say(user, "参加")
    assert chat.say("ちか", "参加").is_one_line
    chat.tap("あき", chat.board.button("承認 ちか"))
    chat.say("あき", "却下 dan")
    chat.say("あき", "admit えみ")
    assert (chat.names_seated(), chat.view()["requests"]) == (["あき", "Ben", "ちか", "えみ"], [])
    assert "諜報員" in chat.secret("ちか").text


def test_a_latecomer_to_time_bomb_plays_the_rematch(chat):
    chat.gather("timebomb", *FRIENDS[:2]).start()
    assert "next match" in chat.say("ちか", "join").text
    chat.say("あき", "abort")
    chat.say("Ben", "rematch")
    assert chat.names_seated() == ["あき", "Ben", "ちか"]
    chat.say("ちか", "leave")
    assert chat.names_seated() == ["あき", "Ben"]


@pytest.mark.parametrize(("other", "typed"), [("Ben", "オオタさん"), ("Ben", "ota"), ("オオタさん", "🤖オオタさん")])
def test_ota_san_can_be_cut_whatever_the_players_are_called(line, other, typed):
    line.gather("タイムボム", "あき", other).start().say(line.waiting_for(), f"切る {typed} 1")
    assert line.view()["table"]["cuts"][0]["target"] == "ota"


@pytest.mark.parametrize("text", ["cut Ben 0", "cut Ben 6", "claim 9", "clock 5", "kick Ben"])
def test_a_refusal_is_one_line_and_changes_nothing(chat, text):
    before = chat.gather("timebomb", *FRIENDS[:3]).start().view()
    assert chat.say("あき", text).is_one_line
    assert chat.view() == before


def test_equal_display_names_get_a_seat_each_and_one_user_only_one(chat):
    chat.names = {"first": "あき", "second": "あき", "third": "あき"}
    chat.gather("タイムボム", "first", "second", "third")
    assert chat.say("second", "参加").is_one_line
    chat.say("second", "退出")
    assert chat.names_seated() == ["あき", "あき3"]


@pytest.mark.parametrize(
    ("shown", "taken", "kept"),
    [
        (" a\n\tb\u202e\x00 ", [], "a b"),
        ("\u200b\u3164", [], "Player"),
        (None, ["ＰＬＡＹＥＲ"], "Player2"),
        ("x" * 80, ["x" * 32], "x" * 31 + "2"),
        ("👩‍👩‍👧\ud800", [], "👩‍👩‍👧"),
    ],
)
def test_a_display_name_is_cleaned_shortened_and_made_unique(shown, taken, kept):
    assert seat_name(shown, taken, "en") == kept


@pytest.mark.parametrize("name", ["<!channel> &amp; {x}", "aki 2", "x #ABCD-1", "㍿ ｱ👩‍👩‍👧"])
def test_a_name_stays_text_and_its_buttons_work(chat, name):
    chat.gather("timebomb", "あき", name)
    assert name in chat.say("あき", "board").text
    chat.tap("あき", chat.say("あき", "help").button("kick"))
    assert chat.names_seated() == ["あき"]
