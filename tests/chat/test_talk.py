"""What is said on the web reaches the chat with its next board."""

import json
import re
from random import Random

from tests.support.group import Group


def test_the_latest_five_lines_are_passed_on_once_and_in_their_place(chat):
    chat.gather("タイムボム", "あき", "Ben").start()
    web = chat.on_the_web("あき", "Ben")
    for number in range(7):
        web.act("Ben", "say", message=f"その{number}")
        if number == 0:
            web.act("あき", "claim", defuse=1, boom=False)
    told = chat.say("あき", "盤面").text
    assert re.findall(r"その(\d)", told) == list("23456") and told.index("解除") < told.index("その2")
    web.act("Ben", "say", message="つぎ")
    assert "その" not in (told := chat.say("あき", "盤面").text) and "つぎ" in told


def test_a_line_holds_no_live_link_or_mention(chat):
    chat.gather("タイムボム", "あき", "Ben").start()
    line = "<!channel> <@U1> @here {p0} https://one.test/x www.two.test 10.0.0.1 <http://three.test|tap>. Really."
    chat.on_the_web("Ben").act("Ben", "say", message=line)
    seen = chat.say("あき", "盤面")
    assert "＠here {p0} https[:]//one[.]test/x" in seen.text and ". Really." in seen.text and not seen.mentioned
    assert not re.search(r"@|(one|two|three)\.test|10\.0", json.dumps(seen.raw, ensure_ascii=False))


def test_a_bot_is_marked_in_the_lobby_in_play_when_it_asks_and_in_the_standings(chat):
    chat.gather("タイムボム", "あき")
    web = chat.on_the_web("あき")
    web.tokens["p2"] = chat.api.post(f"{web.path}/players", {"name": "HAL", "bot": True}).ok(201)["token"]
    assert "2. HAL（ボット）" in chat.say("あき", "盤面").text
    assert "ボット：HAL" in chat.start().board.text
    chat.api.post(f"{web.path}/requests", {"name": "Eliza", "bot": True}).ok(201)
    assert "🤖Eliza" in chat.say("あき", "盤面").text
    Group(chat.api, web.id, {"p1": web.tokens["あき"], "p2": web.tokens["p2"]}).play_out(Random(0))
    assert "🤖HAL" in (standings := chat.say("あき", "成績").text) and "🤖あき" not in standings
