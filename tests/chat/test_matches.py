"""Whole matches, driven by the buttons that the bot sent."""

import re
from random import Random

import pytest

from tests.chat.play import FRIENDS, MOVES, play_out, take_a_turn
from tests.support.group import Group

JAPANESE = re.compile("[ぁ-ヿ一-鿿]")


@pytest.mark.parametrize(
    ("opening", "players", "options"),
    [
        ("タイムボム", 2, {"spy": False}),
        ("timebomb spy", 5, {"spy": True}),
        ("コードネーム", 4, {"mode": "auto", "language": "ja"}),
        ("コードネーム 協力", 2, {"mode": "coop"}),
        ("codenames shared_spymaster", 3, {"mode": "shared_spymaster", "language": "en"}),
        ("コードネーム 共通諜報員", 3, {"mode": "shared_operative"}),
    ],
)
def test_a_group_taps_its_way_to_the_end_and_into_a_rematch(chat, opening, players, options):
    chat.gather(opening, *FRIENDS[:players]).start()
    assert options.items() <= chat.view()["options"].items()
    ended = play_out(chat, Random(1))
    assert ended["status"] == "finished"
    assert chat.board.web_links("replay") == [ended["match_id"]]
    turning_point = chat.api.get(f"/v1/matches/{chat.match_id}/analysis").ok()["turning_point"]
    assert turning_point["text"]["en" if opening.isascii() else "ja"] in chat.board.text

    chat.tap(FRIENDS[1], chat.board.button("もう一回", "rematch"))
    take_a_turn(chat.start(), Random(1))
    assert chat.match_id != ended["match_id"]
    assert [player["name"] for player in chat.view()["players"] if player["host"]] == [FRIENDS[1]]


@pytest.mark.parametrize("game", ["timebomb", "codenames", "duet"])
def test_a_match_speaks_the_language_that_opened_it_whatever_is_typed_later(chat, game):
    chat.gather(game, "Ben", "Dan", "Fay")
    chat.say("Ben", "開始")
    answers = [chat.say("Ben", "ヘルプ"), chat.say("Hal", "参加"), chat.say("Dan", "中止")]
    play_out(chat, Random(2))
    assert not JAPANESE.search(str([chat.transcript, answers]))


def test_the_end_of_time_bomb_shows_every_role(chat):
    ended = play_out(chat.gather("timebomb", *FRIENDS[:4]).start(), Random(3))
    titles = {"police": "Time Police", "bomber": "Bomber"}
    for player in ended["players"]:
        assert f"{player['name']} — {titles[ended['reveal']['roles'][player['id']]]}" in chat.board.text


def test_the_end_of_codenames_names_every_card_in_words(chat):
    chat.gather("codenames", *FRIENDS[:4]).start().say(FRIENDS[0], "abort")
    view = chat.view()
    for card, identity in zip(view["table"]["cards"], view["reveal"]["key"], strict=True):
        assert re.search(f"{card['word']}[\n(]{identity.title()}", chat.board.text)


def test_a_move_is_answered_with_what_happened_and_who_is_next(chat):
    chat.gather("timebomb", *FRIENDS[:3]).start()
    cutter = chat.waiting_for()
    target = next(name for name in FRIENDS if name != cutter)
    text = chat.say(cutter, f"cut {target} 3").text
    assert chat.view()["table"]["cuts"][0]["card"] == 2
    assert f"{cutter} cut {target}'s wire 3" in text and f"{target} has the nipper" in text


def test_each_deal_prompts_for_a_secret_that_names_its_round(chat):
    chat.gather("timebomb", *FRIENDS[:3]).start()
    web = chat.on_the_web(*FRIENDS[:3])
    while (view := chat.view())["table"]["round"] == 1:
        state = chat.api.wiring.journal.load(chat.match_id).match.state
        safe = [
            (seat, card) for seat in state.hands for card, wire in state.face_down(seat).items() if wire == "silence"
        ]
        seat, card = next(wire for wire in safe if wire[0] != view["table"]["nipper"])
        chat.say(chat.waiting_for(), f"cut {chat.name_of(seat)} {card + 1}")
    assert "Round 2 began, with 4 new wires each.\nTap Secret" in chat.board.text
    secret = chat.tap("Ben", chat.secret_button())
    assert secret.private and "round 2" in secret.text
    assert f"Defuse ×{web.view('Ben')['secret']['hand']['defuse']}" in secret.text


def test_chat_and_web_players_share_a_match(chat):
    chat.gather("timebomb", "あき", "Ben")
    web, rng = Group(chat.api, chat.match_id, {}), Random(4)
    on_the_web = {web.join("Wes"), web.join("Zoe")}
    chat.start()
    while waiting := chat.view()["waiting_for"]:
        if waiting[0] in on_the_web:
            cuts = [offer for offer in web.view(waiting[0])["legal_actions"] if offer["type"] == "cut"]
            web.act(waiting[0], rng.choice(cuts))
            chat.tap("Ben", chat.board.button("board"))
            assert re.findall(r"(\S+) cut \S+ wire", chat.board.text) == [chat.name_of(waiting[0])]
        else:
            chat.tap(chat.waiting_for(), rng.choice(chat.board.offers(*MOVES)))
    cutters = {cut["by"] for cut in chat.view()["table"]["cuts"]}
    assert cutters & on_the_web and cutters - on_the_web


@pytest.mark.slow
@pytest.mark.parametrize("game", ["timebomb", "codenames"])
def test_the_longest_names_and_words_and_the_fullest_table_fit_the_platform(chat, game):
    names = [f"{'𠮷' * 30}{number:02}" for number in range(chat.api.wiring.games[game].max_players)]
    chat.gather(game, *names)
    web = chat.on_the_web(names[0])
    words = {"words": [f"{'🀄' * 30}{number:02}" for number in range(25)], "clue_check": "off"}
    web.act(names[0], "configure", options={"turn_seconds": 604_800} | (words if game == "codenames" else {}))
    for number in range(8):
        web.ask(f"{'😀' * 30}{number:02}", replaces=f"p{number + 1}")
    assert all(name in chat.say(names[0], "board").text for name in names)
    assert len(chat.say(names[0], "help").offers("kick")) == len(names) - 1

    chat.start()
    if game == "codenames":
        assert words["words"][0] in chat.secret(chat.waiting_for()).text
        chat.say(chat.waiting_for(), f"clue {'🎲' * 32} 9")
    else:
        for name in names:
            chat.say(name, "claim 4 boom")
    take_a_turn(chat, Random(5))
    chat.say(names[0], "abort")
    assert all(name in chat.board.text for name in names)
