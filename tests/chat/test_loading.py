"""What is loaded when, and what the chat code knows."""

import json
import subprocess
import sys
from random import Random

import pytest

from chalicelib.wiring import GAMES
from tests.chat.chats import LineGroup, SlackChannel
from tests.chat.play import FRIENDS, play_out
from tests.support.processes import ROOT

PLAY_OVER_REST = """
import sys
from naisho.testing.client import HandlerApi
from tests.support.group import Group
from naisho.testing.parts import wire

for game in ("timebomb", "codenames"):
    Group.gather(HandlerApi(wire()), game, 4).start()
print(*sys.modules)
"""


def test_chat_code_loads_only_for_a_webhook():
    loaded = subprocess.check_output([sys.executable, "-c", PLAY_OVER_REST], cwd=ROOT, text=True).split()
    ours = [name for name in loaded if name.startswith("chalicelib.")]
    assert "chalicelib.api.webhooks" in ours
    assert [name for name in ours if ".chat" in name] == []


@pytest.mark.parametrize("kind", [LineGroup, SlackChannel])
@pytest.mark.parametrize("game", GAMES)
def test_a_chat_knows_only_the_games_that_it_is_given(open_chat, kind, game):
    chat = open_chat(kind, games={game: GAMES[game]})
    others = [name for other in GAMES.values() if other.id != game for name in (other.id, *other.title)]
    said = [chat.say("あき", text) for text in ("naisho help", "naisho ヘルプ", *others)]
    assert chat.match_id is None

    chat.gather(game, *FRIENDS[:4]).start()
    said += [chat.say("あき", text) for text in ("help", "rules")]
    assert play_out(chat, Random(1))["status"] == "finished"
    everything = json.dumps([said, chat.transcript], ensure_ascii=False)
    for own in GAMES[game].title:
        everything = everything.replace(own, "")
    assert [name for name in others if name in everything] == []


def test_chat_code_that_reaches_through_the_service_to_its_journal_fails_any_test_of_a_chat(line, journal_reaches):
    service = line.api.wiring.service
    assert eval("service.journal.load", {"__name__": "chalicelib.chat.planted", "service": service})
    assert journal_reaches.pop() == ("chalicelib.chat.planted", "load")
