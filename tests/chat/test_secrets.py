"""Nothing hidden reaches the group."""

import json
import re
from random import Random

import pytest

from chalicelib.matches.features.lobby import Started
from chalicelib.matches.log.cache import MatchCache
from tests.chat.chats import LineGroup, SlackChannel
from tests.chat.limits import nodes
from tests.chat.play import COVERS, FRIENDS, into_a_penalty_cover, play_out, spymasters
from tests.support.logs import StagedLog

both_platforms = pytest.mark.parametrize("kind", [LineGroup, SlackChannel])


def dealt_otherwise(redeal):
    """A log that changes the deal as it stores it."""

    class Redealing(StagedLog):
        def append(self, item):
            data = json.loads(item.data)
            if any(event["type"] == Started().type for event in data.get("events", ())):
                for event in data["events"]:
                    redeal(event)
            return super().append(item._replace(data=json.dumps(data)))

    return Redealing()


def twins(open_chat, kind, redeal):
    """Two chats with the same dice. Their memory is off, so that each reads the deal as it was stored."""
    return [open_chat(kind, log=log, cache=MatchCache(0)) for log in (StagedLog(), dealt_otherwise(redeal))]


@both_platforms
def test_time_bomb_tells_the_group_the_same_whatever_lies_face_down(open_chat, kind):
    def redeal(event):
        if "roles" in event:
            pool = ["police"] * 3 + ["bomber"] * 2 + ["spy"]
            event["roles"], event["unused"] = dict(zip(event["roles"], pool[:1:-1], strict=True)), pool[:2]
        if "hands" in event:
            rest = [wire for hand in event["hands"].values() for wire in hand[1:]]
            event["hands"] = {seat: [hand[0], *(rest.pop() for _ in hand[1:])] for seat, hand in event["hands"].items()}

    secrets = []
    for chat in (chats := twins(open_chat, kind, redeal)):
        chat.gather("タイムボム スパイ", *FRIENDS[:4]).start()
        secrets.append([chat.secret(user).text for user in FRIENDS[:4]])
        for user in FRIENDS[:5]:
            for text in ("ひみつ", "宣言 0", "宣言 4 ボム", "宣言 6", "切る あき 1", "切る あき 9", "盤面", "ヘルプ"):
                chat.say(user, text)
        assert chat.view()["status"] == "playing" and chat.view()["table"]["cuts"]
    assert secrets[0] != secrets[1]
    assert chats[0].transcript == chats[1].transcript


@both_platforms
def test_codenames_tells_the_group_the_same_whatever_the_key(open_chat, kind):
    def redeal(event):
        if "key" in event:
            event["key"] = event["key"][::-1]

    keys = []
    for chat in (chats := twins(open_chat, kind, redeal)):
        spymaster = into_a_penalty_cover(chat.gather("コードネーム", *FRIENDS[:4]).start())
        words = [card["word"] for card in chat.view()["table"]["cards"]]
        keys.append(chat.secret(spymaster).text)
        for user in FRIENDS[:4]:
            for text in ("ひみつ", "盤面", f"回答 {words[0]}", f"ヒント {words[1]} 1"):
                chat.say(user, text)
        for word in words if kind is LineGroup else []:
            chat.say(spymaster, f"覆う {word}")
        chat.tap(spymaster, chat.secret(spymaster).button("めくる なし"))
        for text in (f"ヒント {words[2]} 1", "ヒント qzxv 2", f"回答 {words[3]}"):
            chat.say(spymaster, text)
        assert chat.view()["table"]["phase"] == "guess"
    assert keys[0] != keys[1]
    assert chats[0].transcript == chats[1].transcript


@pytest.mark.parametrize("opening", ["タイムボム", "コードネーム 協力"])
def test_no_token_and_no_cover_button_ever_reaches_the_group(chat, opening):
    tokens = chat.gather(opening, *FRIENDS[:3]).start().on_the_web(*FRIENDS[:3]).tokens.values()
    play_out(chat, Random(6))
    heard = json.dumps(chat.transcript, ensure_ascii=False)
    assert not any(secret in heard for secret in (*tokens, "token=", "をめくる", '"めくる '))


def test_one_button_gives_each_player_their_own_secret_and_seat(chat):
    chat.gather("timebomb", *FRIENDS[:5]).start()
    web, button = chat.on_the_web(*FRIENDS[:5]), chat.secret_button()
    for user in FRIENDS[:5]:
        answer, view = chat.tap(user, button), web.view(user)
        assert answer.private and chat.name_of(view["you"]) == user
        assert ("Bomber" in answer.text) == (view["secret"]["role"] == "bomber")
    assert chat.tap("Stranger", button).is_one_line


def test_a_secret_shows_in_no_notification_and_no_buttons_value(chat):
    chat.gather("timebomb", *FRIENDS[:5]).start()
    exposed = set()
    for user in FRIENDS[:5]:
        raw = chat.tap(user, chat.secret_button()).raw
        exposed.add(raw["text"] if isinstance(raw, dict) else raw[0]["altText"])
        assert not any("value" in node for node in nodes(raw))
    assert exposed == {"Time Bomb | Your secret"}


def test_an_operative_is_shown_no_key(chat):
    chat.gather("codenames", *FRIENDS[:4]).start()
    word, knowing = chat.view()["table"]["cards"][0]["word"], spymasters(chat)
    assert [word in chat.secret(user).text for user in FRIENDS[:4]] == [user in knowing for user in FRIENDS[:4]]


def test_the_private_answer_offers_just_the_legal_covers(chat):
    spymaster = into_a_penalty_cover(chat.gather("コードネーム", *FRIENDS[:4]).start())
    view = chat.on_the_web(spymaster).view(spymaster)
    legal = [offer["card"] for offer in view["legal_actions"] if offer["type"] == "cover"]
    words = [view["table"]["cards"][card]["word"] if card is not None else "なし" for card in legal]
    assert [
        re.sub("めくる |「|」をめくる", "", button.words) for button in chat.secret(spymaster).offers(*COVERS)
    ] == words


def test_a_secret_or_a_cover_typed_in_a_line_group_gets_only_the_secret_button(line):
    spymaster = into_a_penalty_cover(line.gather("コードネーム", *FRIENDS[:4]).start())
    before, legal = line.view(), line.secret(spymaster).button("めくる")
    for text in ("ひみつ", f"ひみつ {line.match_id}", "覆う なし", "覆う qzxv", legal.does, legal.words):
        assert [button.does for button in line.say(spymaster, text).buttons] == [line.secret_button().does]
    assert line.view() == before


def another_group(line):
    return LineGroup(line.api, line.stand_in, line.clock, chat_id="C2")


@pytest.mark.parametrize("user", ["あき", "Ben"], ids=["host", "guest"])
def test_the_1_to_1_chat_knows_its_players_match_and_language_into_the_rematch(line, user):
    line.gather("timebomb", "あき", "Ben").start()
    assert "Your wires in round 1" in line.say(user, f"ひみつ {line.match_id}", direct=True).text
    line.say("あき", "abort")
    line.say("あき", "rematch")
    answer = line.say(user, "ひみつ", direct=True)
    assert "Nothing is dealt yet" in answer.text and answer.link(r"#match=(\w+)") == line.match_id


def test_with_two_matches_at_once_each_secret_button_gives_its_own_in_its_language(line):
    other = another_group(line.gather("タイムボム", "あき", "Ben").start()).gather("timebomb", "あき", "Ben").start()
    for group, title in [(line, "あなたのひみつ"), (other, "Your secret")]:
        answer = group.tap("Ben", group.secret_button())
        assert title in answer.text and answer.link(r"#match=(\w+)") == group.match_id


def test_a_cover_typed_in_the_1_to_1_chat_is_for_the_match_last_joined_or_asked_about(line):
    spymaster = into_a_penalty_cover(line.gather("コードネーム", *FRIENDS[:4]).start())
    another_group(line).say(spymaster, "タイムボム")
    assert line.say(spymaster, "覆う なし", direct=True).is_one_line
    word = line.secret(spymaster).button("めくる").words[1:].partition("」")[0]
    assert "グループで「結果を見る」" in line.say(spymaster, f"「{word}」を覆う", direct=True).text
    assert f"「{word}」がめくられました" in line.say("あき", "盤面").text


def test_a_refused_cover_or_clue_stays_private_on_slack(slack):
    spymaster = into_a_penalty_cover(slack.gather("codenames", *FRIENDS[:4]).start())
    view, heard = slack.on_the_web(spymaster).view(spymaster), len(slack.transcript)
    assassin = view["table"]["cards"][view["secret"]["key"].index("assassin")]["word"]
    assert slack.say(spymaster, f"cover {assassin}").private
    slack.say(spymaster, "cover none")
    refusal = slack.say(spymaster, f"clue {assassin} 1")
    assert refusal.private and "heard" not in refusal.text
    assert len(slack.transcript) == heard + 1


def test_a_refused_clue_in_a_line_group_has_been_heard(line):
    word = line.gather("codenames", *FRIENDS[:2]).start().view()["table"]["cards"][0]["word"]
    for text in (f"clue {word} 1", f"clue {'x' * 33} 1", "clue \ud800 1"):
        assert "Everybody has heard it" in line.say(line.waiting_for(), text).text
    assert line.view()["table"]["phase"] == "clue"


def test_the_store_holds_no_talk_and_a_raw_id_only_for_mentions_which_no_route_lets_out(chat):
    chat.chat_id, raw = "C0FFEE", b"Ben".hex()
    chat.gather("timebomb", "あき", "Ben").start().say("Ben", "cut Nobody 1")
    chat.say("Onlooker", "board")
    token = chat.on_the_web("Ben").tokens["Ben"]
    chat.say("あき", "abort")
    streams = chat.api.wiring.log._streams
    assert not any(word in str(streams) for word in ("C0FFEE", "Nobody", b"Onlooker".hex()))
    assert [name[:5] for name, items in streams.items() if raw in str(items)] == ["chat#"]
    paths = (f"/v1/matches/{chat.match_id}{rest}" for rest in ("?after=0", "/events", "/replay", "/analysis"))
    assert raw not in str([chat.room(), *(chat.api.get(path, token=token).ok() for path in paths)])
