"""The dearest legal requests that we know of, for every route and for the socket's watch.

Each case sets an instance up and returns the request. `percent` is its size, of the most that the limits allow.
"""

from base64 import b64encode
from collections import defaultdict
from functools import cache, partial
from random import Random

from chalicelib.api.http import MAX_BODY, MAX_FILE_BODY
from chalicelib.api.site import _site
from chalicelib.chat.parse.parser import MAX_LENGTH
from chalicelib.matches.features.clock import CONFIGURES
from chalicelib.wordgames.computer.associations import associations
from chalicelib.wordgames.computer.second_opinion import CLUES_JUDGED
from chalicelib.wordgames.lists.limits import MAX_WORDS
from chalicelib.wordgames.options import WORD_LISTS
from chalicelib.wordgames.packs import pack_words
from naisho.testing import logs
from naisho.testing.client import HandlerApi
from naisho.testing.listener import Listener
from naisho.testing.parts import wire
from tests.chat.chats import LineGroup, SlackChannel
from tests.support.assistant import call_tool
from tests.support.group import Group
from tests.support.room import Room

MATCH, ROOM, WATCH = "/v1/matches/{match_id}", "/v1/rooms/{room_id}", "the socket's watch"
CASES = defaultdict(list)


def dearest_for(*routes):
    def listed(case):
        for route in routes:
            CASES[route].append(case)
        return case

    return listed


def share(most, percent):
    return max(1, most * percent // 100)


def word_list(percent):
    return [{"word": f"w{number:04}", "parts": ["a", "b", "c"]} for number in range(share(MAX_WORDS, percent))]


def barring_every_clue(percent):
    """A board whose notes hold the computer's clues in a form that only the referee's rule matches."""
    clues = [f"{clue}s" for clue in associations("en").words_of]
    clues = clues[: share(len(clues), percent)]
    return [{"word": word, "forbidden": clues[place::25]} for place, word in enumerate(pack_words("en")[:25])]


def long_name(number):
    """Folding makes it 18 times as long."""
    return f"{number:03}" + "ﷺ" * 29


@cache
def _heavy_log(percent):
    group = Group.gather(HandlerApi(wire(seed=1)), "codenames", 8, words=word_list(percent))
    for _ in range(WORD_LISTS.most - 1):
        group.act("p1", "configure", options={"words": word_list(percent)})
    for seconds in range(share(CONFIGURES.most - WORD_LISTS.most - 1, percent)):
        group.act("p1", "configure", options={"turn_seconds": 10 + seconds})
    return group, group.api.wiring.log.read(f"match#{group.id}")


def heavy_lobby(api, percent):
    """It has had every word list that it may, and then many small changes. The instance has read it once."""
    group, items = _heavy_log(percent)
    logs.holding(items, api.wiring.log)
    group = Group(api, group.id, dict(group.tokens))
    group.view()
    return group


def after_clues(api, game, count, words):
    group = Group.gather(api, game, 4, words=words, turn_seconds=10).start()
    while len((view := group.view())["table"]["clues"]) < count and view["status"] == "playing":
        if group.send(view["waiting_for"][0], "clue", word="qzxv", count=1).status != 200:
            api.wiring.clock.advance(seconds=10)
            group.act("p1", "call_time")
    return group


def busy_room(api, percent):
    """Rooms have no limit on their matches, so 100 stands in for one."""
    room = Room(api, "timebomb", long_name(0))
    for number in range(1, percent + 1):
        room.join(long_name(number))
        room.group.start().act("p1", "abort")
        room.join(long_name(0))
    return room


@dearest_for(*(f"GET {path}" for path in ("/", "/docs", "/openapi.yaml", "/v1/health", "/v1/ready", "/v1/live")))
@dearest_for("GET /v1/games", "GET /web/{version}/{file}")
def long_headers(api, path, percent):
    if "{" in path:
        path = f"/web/{_site().version}/{max(_site().files, key=lambda name: len(_site().files[name]))}"
    headers = {"Accept-Language": "ja," * share(10_000, percent), "If-None-Match": "a," * share(10_000, percent)}
    return partial(api.get, path, headers=headers)


@dearest_for("GET /pictures/{file}")
def a_picture(api, path, percent):
    return partial(api.get, path.format(file="naisho.png"))


@dearest_for("POST /v1/matches", "POST /v1/rooms")
def opening_with_a_list(api, path, percent):
    return partial(api.post, path, {"game": "codenames", "name": "a", "options": {"words": word_list(percent)}})


@dearest_for("POST /v1/word-lists/preview")
def a_list(api, path, percent):
    return partial(api.post, path, {"words": word_list(percent)})


@dearest_for("POST /v1/word-lists/preview")
def a_pasted_list_that_repeats_itself(api, path, percent):
    return partial(api.post, path, {"words": "a,b\n" * share(MAX_BODY // 5 - 10, percent)})


@dearest_for("POST /v1/word-lists/preview")
def a_file_of_records(api, path, percent):
    records = "".join(f"- word: 語{n % 5000}\n  よみ: ご{n}\n" for n in range(share(MAX_FILE_BODY // 44, percent)))
    return partial(api.post, path, {"file": b64encode(records.encode("cp932")).decode()})


@dearest_for(f"POST {MATCH}/players", f"POST {MATCH}/requests")
def entering_a_heavy_lobby(api, path, percent):
    group = heavy_lobby(api, percent)
    body = {"name": long_name(0)} | ({"replaces": "p2"} if "requests" in path else {})
    return partial(api.post, path.format(match_id=group.id), body)


@dearest_for(*(f"GET {MATCH}{part}" for part in ("", "/wait", "/options", "/events", "/invitation.svg")))
def a_heavy_lobby_from_its_start(api, path, percent):
    group = heavy_lobby(api, percent)
    return partial(api.get, path.format(match_id=group.id) + "?after=0&limit=500", token=group.tokens["p1"])


@dearest_for(f"GET {MATCH}", f"GET {MATCH}/wait", f"GET {MATCH}/events")
def the_end_of_a_heavy_lobby(api, path, percent):
    group = heavy_lobby(api, percent)
    after = api.wiring.cache.get(group.id).tail[0].before.version
    return partial(api.get, path.format(match_id=group.id) + f"?after={after}&limit=500")


@dearest_for("GET /replays/{match_id}")
@dearest_for(f"GET {MATCH}/replay", f"GET {MATCH}/analysis", f"POST {MATCH}/rematch")
def a_heavy_lobby_that_is_over(api, path, percent):
    group = heavy_lobby(api, percent)
    group.act("p1", "abort")
    method = "POST" if "rematch" in path else "GET"
    return partial(api.call, method, path.format(match_id=group.id) + "?limit=500", token=group.tokens["p1"])


@dearest_for("POST /mcp")
def an_assistant_in_a_heavy_lobby(api, path, percent):
    return partial(call_tool, api, "look", seat=heavy_lobby(api, percent).tokens["p1"], after=0)


@dearest_for("POST /mcp")
def an_assistant_opens_a_room_with_a_list_and_computers(api, path, percent):
    asked = {"game": "codenames", "name": "a", "computers": share(31, percent)}
    return partial(call_tool, api, "create_match", **asked, options={"words": word_list(percent)})


@dearest_for(WATCH)
def watching_a_heavy_lobby(api, path, percent):
    group = heavy_lobby(api, percent)
    return partial(Listener(api.wiring).say, {"watch": group.id, "after": 0, "token": group.tokens["p1"]})


@dearest_for(f"POST {MATCH}/actions")
def the_last_list(api, path, percent):
    return partial(heavy_lobby(api, percent).send, "p1", "configure", options={"words": word_list(percent)})


@dearest_for(f"POST {MATCH}/actions")
def a_start_that_asks_for_the_whole_story(api, path, percent):
    group = heavy_lobby(api, percent)
    return partial(api.post, f"{group.path}/actions?after=0", {"type": "start"}, token=group.tokens["p1"])


@dearest_for(f"POST {MATCH}/actions")
def dividing_the_most_players_into_teams(api, path, percent):
    return partial(Group.gather(api, "codenames", max(2, share(32, percent))).send, "p1", "start")


@dearest_for(f"POST {MATCH}/actions")
def a_clue_against_many_notes(api, path, percent):
    group = Group.gather(api, "codenames", 4, words=barring_every_clue(percent)).start()
    return partial(group.send, group.view()["waiting_for"][0], "clue", word="㍿" * 30 + " 2", count=1)


@dearest_for(f"POST {MATCH}/actions")
def computers_against_many_notes(api, path, percent):
    group = Group.gather(api, "codenames", 1, words=barring_every_clue(percent))
    group.act("p1", "sit", team="red", role="operative")
    for _ in range(3):
        group.act("p1", "add_computer")
    return partial(group.send, "p1", "start")


@dearest_for(f"GET {MATCH}/analysis")
def codenames_against_many_notes(api, path, percent, game="codenames"):
    group = after_clues(api, game, share(CLUES_JUDGED, percent), barring_every_clue(100))
    group.send("p1", "abort")
    return partial(api.get, f"{group.path}/analysis")


@dearest_for(f"GET {MATCH}/analysis")
def duet_against_many_notes(api, path, percent):
    return codenames_against_many_notes(api, path, percent, "duet")


@dearest_for(f"GET {MATCH}/analysis")
def eight_seats_with_the_spy(api, path, percent):
    """Every seat claims before each cut, and the cuts avoid BOOM and the last defuse wire."""
    group, rng = Group.gather(api, "timebomb", 8, spy=True).start(), Random(0)
    for _ in range(share(31, percent)):
        for seat in group.tokens:
            group.send(seat, "claim", defuse=rng.randrange(2), boom=False)
        who = group.view()["waiting_for"][0]
        dealt = logs.events(logs.commits(api.wiring.log.read(f"match#{group.id}")))
        hands = [event["hands"] for event in dealt if "hands" in event][-1]
        cuts = [offer for offer in group.view(who)["legal_actions"] if offer["type"] == "cut"]
        group.act(who, max(cuts, key=lambda cut: hands[cut["target"]][cut["card"]]))
    group.act("p1", "abort")
    return partial(api.get, f"{group.path}/analysis")


@dearest_for("POST /v1/captions")
def cuts_by_ota_san_among_long_names(api, path, percent):
    def frame(number):
        people = [{"id": f"p{seat}", "name": long_name(number + seat)} for seat in range(42)]
        view = {"game": "timebomb", "status": "playing", "table": None, "outcome": None}
        cut = {"type": "wire_cut", "round": 1, "by": "ota", "target": "ota", "card": 0, "wire": "boom"}
        return {"events": [cut] * 160, "view": view | {"players": people[:8], "requests": people[8:]}}

    return partial(api.post, path, {"frames": [frame(number) for number in range(share(10, percent))]})


@dearest_for(f"GET {ROOM}", f"GET {ROOM}/invitation.svg")
def a_busy_room(api, path, percent):
    return partial(api.get, path.format(room_id=busy_room(api, percent).id))


@dearest_for(f"POST {ROOM}/players")
def the_next_match_of_a_busy_room(api, path, percent):
    room = busy_room(api, percent)
    room.group.act("p1", "abort")
    return partial(room.knock, long_name(0))


@dearest_for("POST /webhooks/line", "POST /webhooks/slack")
def a_list_typed_into_a_chat(api, path, percent):
    chat = (LineGroup if "line" in path else SlackChannel)(api, api.stand_in, api.wiring.clock)
    chat.say("あき", "codenames")
    words = ",".join(f"w{number:03}" for number in range(1 + share(MAX_LENGTH // 5 - 3, percent)))

    def send():
        answer = chat.post(chat.typed("あき", f"words {words}"))
        assert chat.view()["options"]["extra_words"], "a webhook is acknowledged even if it does nothing"
        return answer

    return send
