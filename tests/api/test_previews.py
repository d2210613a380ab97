"""What a crawler reads at a replay's address, and which page may be framed."""

import re
import struct
from html import unescape
from random import Random

import pytest

from chalicelib.api.previews import HEIGHT, PICTURES, WIDTH
from chalicelib.wiring import GAMES
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import Group

HOSTILE = '"><i>$socket{a}'


def tags(api, path, **more):
    page = api.get(path, **more)
    assert page.status == 200
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"<>]*)">', page.body.decode())
    return {name: unescape(content) for name, content in found}


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_match_unfolds_into_its_game_players_result_and_picture(game):
    api = HandlerApi(wire(settings={"public_url": "https://x.test/api"}))
    group = Group.gather(api, game, 3)
    group.join(HOSTILE)
    verdict = group.start().play_out(Random(1))["verdict"]
    for language in ("ja", "en"):
        told = tags(api, f"/replays/{group.id.lower()}?at=3", headers={"Accept-Language": language})
        assert GAMES[game].title.say(language) in told["title"] and verdict["title"][language] in told["title"]
        assert all(name in told["description"] for name in ("n1", "n3", HOSTILE, verdict["reason"][language]))
        assert told["title"] in tags(api, f"/replays/{group.id}")["title"]
    assert (told["url"], told["image"]) == (
        f"https://x.test/api/replays/{group.id}",
        f"https://x.test/api/pictures/{game}.png",
    )


def test_a_match_that_is_not_over_or_not_there_looks_like_the_home_page(api):
    playing, erased = Group.gather(api, "timebomb", 3).start(), Group.gather(api, "timebomb", 3)
    erased.act("p1", "abort")
    assert "n1" in tags(api, f"/replays/{erased.id}")["description"]
    assert api.get(f"/replays/{erased.id}").headers["Cache-Control"] == "private, no-cache"
    api.wiring.journal.erase(erased.id)
    assert tags(api, "/").keys() >= {"title", "description", "image"}
    for match_id in (playing.id, erased.id, "000000000000", "%22%3E"):
        assert api.get(f"/replays/{match_id}").body == api.get("/").body


@pytest.mark.parametrize("name", ["naisho", *GAMES])
def test_each_picture_is_a_png_of_the_size_that_the_tags_give(api, name):
    picture = api.get(f"/pictures/{name}.png")
    assert (picture.headers["Content-Type"], picture.body) == ("image/png", (PICTURES / f"{name}.png").read_bytes())
    assert struct.unpack(">II", picture.body[16:24]) == (WIDTH, HEIGHT)


@pytest.mark.parametrize("name", ["nothing.png", "..%2Ficon.svg", "%00"])
def test_no_other_picture_is_served(api, name):
    api.get(f"/pictures/{name}").refused("not_found")


@pytest.mark.parametrize(
    ("path", "framers"), [("/replays/x?embed", "*"), ("/replays/x", "'none'"), ("/?embed", "'none'")]
)
def test_only_an_embedded_replay_may_be_framed(api, path, framers):
    assert f"frame-ancestors {framers};" in api.get(path).headers["Content-Security-Policy"]
