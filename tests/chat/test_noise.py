"""How much the bot says, and to whom."""

from random import Random

import pytest

from chalicelib.chat.render import news
from tests.chat.play import FRIENDS, spymasters, take_a_turn


def test_a_claim_is_answered_in_one_line(chat):
    answer = chat.gather("timebomb", *FRIENDS[:3]).start().say("Ben", "claim 2")
    assert answer.text == "Ben claims 2 defuse." and not (answer.buttons or answer.private or answer.in_place)


def test_on_line_tapped_claims_are_summed_up_after_the_last(line):
    button = line.gather("timebomb", *FRIENDS[:3]).start().board.button("claim 1")
    first, second, last = (line.tap(user, button) for user in FRIENDS[:3])
    assert first is second is None and last.text.count("claims 1") == 3 and not last.buttons


def test_a_join_gets_a_line_and_the_options_come_when_asked_for(chat):
    assert len(chat.say("あき", "タイムボム").buttons) <= 8
    assert chat.say("Ben", "参加").text == "Benさんが参加しました。いま2人です。"
    assert chat.say("Ben", "設定").offers("制限時間 90")


@pytest.mark.parametrize(("seconds", "is_mentioned"), [(119, False), (120, True)])
def test_somebody_who_has_just_played_is_not_mentioned_for_their_turn(line, clock, seconds, is_mentioned):
    cutter = line.gather("timebomb", *FRIENDS[:3]).start().waiting_for()
    target = next(friend for friend in FRIENDS[1:3] if friend != cutter)
    line.say(target, "claim 0")
    clock.advance(seconds=seconds)
    assert line.say(cutter, f"cut {target} 1").mentioned == [target] * is_mentioned


def test_a_claim_after_a_move_on_the_web_brings_the_board_and_nothing_is_told_twice(chat):
    web = chat.gather("timebomb", *FRIENDS[:3]).start().on_the_web(*FRIENDS[:3])
    web.act("ちか", "claim", defuse=1, boom=False)
    chat.clock.advance(minutes=2)
    cutter = chat.waiting_for()
    web.act(cutter, next(offer for offer in web.view(cutter)["legal_actions"] if offer["type"] == "cut"))
    answer = chat.say("Ben", "claim 2")
    assert all(told in answer.text for told in ("ちか claims 1", f"{cutter} cut", "Ben claims 2"))
    assert answer.mentioned == [player for player in [chat.waiting_for()] if player != "Ben"]
    again = chat.say("Ben", "board")
    assert f"{cutter} cut" in again.text and not again.mentioned
    take_a_turn(chat, Random(0))
    assert "claims 1" not in chat.board.text


def test_news_too_long_for_an_answer_keeps_its_end(chat, monkeypatch):
    monkeypatch.setattr(news, "MAX_LENGTH", 70)
    web = chat.gather("timebomb", "あき", "Ben").start().on_the_web("Ben")
    for count in range(5):
        web.act("Ben", "claim", defuse=count, boom=False)
    assert "on the web.)\nBen claims 3 defuse.\nBen claims 4" in chat.say("あき", "board").text


def test_slack_changes_the_board_in_place_until_the_turn_passes(slack):
    slack.say("あき", "timebomb")
    assert all(slack.tap(user, slack.board.button("join")).in_place for user in FRIENDS[1:3])
    assert not slack.start().board.in_place
    take_a_turn(slack, Random(0))
    cut = slack.board
    claimed = slack.tap("Ben", cut.button("claim 1"))
    assert claimed.in_place and not cut.in_place and cut.text.split("\n")[1] in claimed.text
    for button in (slack.secret_button(), claimed.button("help"), claimed.button("board")):
        assert not slack.tap("Ben", button).in_place
    assert not slack.tap("あき", slack.say("あき", "help").button("clock 60")).in_place


def test_a_right_guess_keeps_slacks_board_and_a_wrong_one_posts_anew(slack):
    giver, _ = spymasters(slack.gather("codenames", *FRIENDS[:4]).start())
    view = slack.on_the_web(giver).view(giver)
    slack.say(giver, "clue qzxv 2")
    for identity, in_place in [(view["table"]["turn"], True), ("bystander", False)]:
        word = view["table"]["cards"][view["secret"]["key"].index(identity)]["word"]
        assert slack.tap(slack.waiting_for(), slack.board.button(f"guess {word}")).in_place == in_place


def test_the_awaited_players_are_mentioned_when_the_turn_passes(chat):
    chat.gather("codenames coop", *FRIENDS[:3]).say("Ben", "sit spymaster")
    assert not chat.board.mentioned
    assert chat.start().board.mentioned == ["Ben"]
    assert set(chat.say("Ben", "clue qzxv 1").mentioned) == {"あき", "ちか"}


def test_nobody_is_mentioned_who_has_just_spoken_or_was_awaited_already(chat):
    chat.gather("duet", *FRIENDS[:3])
    for user, side in zip(FRIENDS, "aab", strict=False):
        chat.say(user, f"sit {side}")
    assert set(chat.start().board.mentioned) == {"Ben", "ちか"}
    assert chat.say("あき", "clue qzxv 1").mentioned == ["ちか"]
    key = chat.on_the_web("あき").view("あき")["secret"]["key"]
    word = chat.view()["table"]["cards"][key.index("bystander")]["word"]
    assert not chat.say("ちか", f"guess {word}").mentioned and chat.waiting_for() == "ちか"


def test_a_latecomer_among_the_guessers_does_not_notify_the_others_again(chat):
    chat.gather("codenames coop", *FRIENDS[:2]).say("あき", "sit spymaster")
    assert chat.start().say("あき", "clue qzxv 1").mentioned == ["Ben"]
    chat.say("ちか", "join")
    assert chat.say("あき", "admit").mentioned == ["ちか"]


def test_the_spymaster_has_a_button_that_begins_the_clue(line, slack):
    line.gather("コードネーム", "あき", "Ben").start()
    assert "'inputOption': 'openKeyboard', 'fillInText': 'ヒント '" in str(line.board.raw)

    giver = slack.gather("コードネーム", "あき", "Ben").start().waiting_for()
    prompt = slack.tap(giver, slack.board.button("ヒント"))
    field = prompt.raw["blocks"][-1]["element"]
    assert prompt.private
    typed = slack.tapped(
        giver, slack.board.button("ヒント")._replace(private=True), actions=[field | {"value": "R&D 2"}]
    )
    assert not slack.deliver(typed).in_place and slack.view()["table"]["clue"]["word"] == "R&D"


@pytest.mark.parametrize(
    ("opening", "players", "says", "spares"),
    [
        ("タイムボム スパイ", 4, "スパイのひとり勝ち", "解除できなければ、ボマー団"),
        ("タイムボム", 2, "オオタさん", "スパイのひとり勝ち"),
        ("タイムボム", 3, "切る あき 3", "オオタさん"),
        ("コードネーム", 2, "全員が1チーム", "見つけたチームの勝ち"),
        ("コードネーム", 4, "見つけたチームの勝ち", "全員が1チーム"),
    ],
)
def test_the_help_is_short_and_it_and_the_rules_fit_the_match(chat, opening, players, says, spares):
    lobby = chat.gather(opening, *FRIENDS[:players]).say("あき", "ヘルプ").text
    playing, rules = chat.start().say("あき", "ヘルプ").text, chat.say("あき", "ルール").text
    assert "開始 —" in lobby and "開始 —" not in playing and max(lobby.count(" — "), playing.count(" — ")) <= 8
    assert says in playing and spares not in playing + rules and len(rules) > 200


def test_a_second_tap_on_rematch_leaves_slacks_result_where_it_is(slack):
    slack.gather("timebomb", "あき", "Ben").say("あき", "abort")
    button = slack.board.button("rematch")
    assert not any(slack.tap(user, button).in_place for user in ("あき", "Ben", "ちか"))
