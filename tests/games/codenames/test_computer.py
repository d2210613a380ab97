import re
import subprocess
import sys
from random import Random

import pytest

from chalicelib.games.codenames import computer
from chalicelib.games.codenames.computer import clue_for, cover_for, guess_for
from chalicelib.games.codenames.events import Crew
from chalicelib.games.codenames.state import State
from chalicelib.games.codenames.view import PastClue, table
from chalicelib.wordgames.computer.associations import Associations, associations
from chalicelib.wordgames.computer.caveat import NO_CUSTOM_WORDS
from chalicelib.wordgames.computer.lexicon import Lexicon
from chalicelib.wordgames.words import Word
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import Group
from tests.support.processes import ROOT

FRUIT = ["BANANA", "PEACH", "PINEAPPLE"]
NONSENSE = [f"qq{letter}zz" for letter in "abcdefghijklmnopqrstuvwxy"]
SPYMASTER, OPERATIVE = {"team": "red", "role": "spymaster"}, {"team": "red", "role": "operative"}
THEIR_SPYMASTER, THEIR_OPERATIVE = SPYMASTER | {"team": "blue"}, OPERATIVE | {"team": "blue"}


def seated(api, people, computers, **options):
    """People come first, from p1."""
    group = Group.gather(api, "codenames", len(people), **{"language": "en", **options})
    for player, seat in zip(group.tokens, people, strict=True):
        group.act(player, "sit", **seat)
    for seat in computers:
        group.act("p1", "add_computer", seat=seat)
    group.act("p1", "start")
    return group


def offered(group, who):
    return {offer["type"] for offer in group.view(who)["legal_actions"]}


def position(mode="teams", turn="red", **identities):
    """Only these cards are left, beside bystanders that nothing fits."""
    cards = [(word, identity) for identity, words in identities.items() for word in words]
    words, key = zip(*cards, *((word, "bystander") for word in NONSENSE[:7]), strict=True)
    crews = dict.fromkeys(("red", "blue"), Crew(spymaster="p1", operatives=("p2",)))
    return State(mode=mode, crews=crews, turn=turn, words=tuple(Word(word=word) for word in words), key=key)


@pytest.mark.parametrize("language", ["ja", "en"])
def test_a_computer_gives_one_person_clues_to_the_end_and_covers_for_the_enemy(api, language):
    group = seated(api, [OPERATIVE], [SPYMASTER], language=language)
    while (view := group.view("p1"))["status"] == "playing":
        assert view["waiting_for"] == ["p1"] and "nudge" not in offered(group, "p1")
        group.act("p1", next(offer for offer in view["legal_actions"] if offer["type"] == "guess"))
    clues = api.get(f"{group.path}/replay").ok()["review"]["clues"]
    assert len({clue["word"] for clue in clues} & associations(language).words_of.keys()) == len(clues)
    assert all([view["reveal"]["key"][card] for card in clue["intent"]] == ["red"] * clue["count"] for clue in clues)


def test_where_no_person_could_guess_it_plays_the_turn_within_the_clues_request():
    group = seated(HandlerApi(wire(seed=2)), [SPYMASTER], [OPERATIVE], words=[*FRUIT, *NONSENSE[:22]])
    view = group.act("p1", "clue", word="fruit", count=3)
    table, key = view["table"], view["secret"]["key"]
    guessed = [(table["cards"][card]["word"], key[card]) for card in table["clues"][0]["guesses"]]
    assert (guessed, table["phase"]) == ([("PEACH", "red"), ("PINEAPPLE", "bystander")], "cover")


def test_beside_a_person_it_suggests_and_a_nudge_makes_it_guess_that_one_card(api):
    group = seated(api, [SPYMASTER, OPERATIVE], [OPERATIVE, OPERATIVE], mode="coop")
    view = group.act("p1", "clue", word="animal", count=3)
    ((computer, card),) = view["table"]["suggestions"].items()
    assert computer == "p3" and "p2" in view["waiting_for"] and view["table"]["clues"][0]["guesses"] == []
    assert "nudge" not in offered(group, "p1")
    group.send("p1", "nudge").refused("not_your_turn")
    assert group.act("p2", "nudge")["table"]["clues"][0]["guesses"] == [card]


def test_beside_a_person_it_suggests_nothing_when_unsure_and_a_nudge_makes_it_pass(api):
    group = seated(api, [SPYMASTER, OPERATIVE], [OPERATIVE])
    key = group.act("p1", "clue", word="qzxv", count=2)["secret"]["key"]
    assert group.act("p2", "guess", card=key.index("red"))["table"]["suggestions"] == {}
    table = group.act("p2", "nudge")["table"]
    assert (table["phase"], table["clues"][0]["guesses"]) == ("cover", [key.index("red")])


@pytest.mark.parametrize("people", [[SPYMASTER], [SPYMASTER, OPERATIVE]], ids=["alone", "beside a person"])
@pytest.mark.parametrize(("clue", "is_unknown"), [("ポチャッコ", True), ("のび太", False), ("インスタ", False)])
def test_it_says_once_that_it_does_not_understand_a_clue(api, people, clue, is_unknown):
    group = seated(api, people, [OPERATIVE, OPERATIVE], mode="coop", language="ja")
    group.act("p1", "clue", word=clue, count=3)
    if OPERATIVE in people:
        group.act("p2", "nudge")
    events = [event for commit in api.get(f"{group.path}/events").ok()["commits"] for event in commit["events"]]
    said = [event["message"] for event in events if event["type"] == "said"]
    assert said == ["「ポチャッコ」はわからないので、勘で答えます。"] * is_unknown


def test_its_clue_can_win_when_the_opponents_have_one_agent_left():
    state = position(red=[*FRUIT, "ANCHOR", "PIANO", "OWL", "TAXI"], blue=["GLUE"])
    assert len(clue_for(table(state), state.key, state.words, Random(0)).intent) == 7


@pytest.mark.parametrize(("enemies", "passes"), [(2, True), (1, False)])
def test_in_coop_it_does_not_pass_when_that_would_lose(enemies, passes):
    shown = table(position("coop", red=NONSENSE[7:9], blue=NONSENSE[10 : 10 + enemies]))
    shown = shown.model_copy(
        update={"clues": [PastClue.model_construct(team="red", word="xyzzy", count=2, guesses=[0])]}
    )
    assert (guess_for(shown, Random(0)) is None) == passes


def test_it_stands_when_challenged_and_covers_after_a_penalty(api):
    people, computers = [SPYMASTER, OPERATIVE, THEIR_OPERATIVE], [THEIR_SPYMASTER]
    while (group := seated(api, people, computers, clue_check="penalise")).view()["table"]["turn"] != "red":
        pass
    table = group.act("p1", "clue", word=group.view()["table"]["cards"][0]["word"], count=1)["table"]
    assert (table["teams"]["blue"]["left"], table["turn"], table["phase"]) == (7, "blue", "guess")
    table = group.act("p1", "challenge")["table"]
    assert (table["phase"], table["clue"]["word"], table["clues"][-1]["ruling"]) == (
        "guess",
        table["clues"][-1]["word"],
        "stood",
    )


def test_it_obeys_the_notes_of_custom_words_and_says_what_it_cannot_do(api):
    clues = [clue for word in ("banana", "peach") for clue, it in associations("en").clues_of[word].items() if it == 1]
    words = [{"word": word, "forbidden": clues[at::25]} for at, word in enumerate([*FRUIT[:2], *NONSENSE[:23]])]
    for _ in range(5):
        view = seated(api, [OPERATIVE], [SPYMASTER], words=words, clue_check="penalise").view("p1")
        assert [(clue["word"] in clues, clue["ruling"]) for clue in view["table"]["clues"]] == [(False, None)]
    assert view["computer_caveat"] == {"en": NO_CUSTOM_WORDS.en, "ja": NO_CUSTOM_WORDS.ja}


def test_the_opponents_last_agent_is_shunned_like_the_assassin(monkeypatch):
    listed = Associations(["fruit: banana peach | coconut", "soft: | banana peach", "yellow: banana", "fuzzy: peach"])
    monkeypatch.setattr(computer, "lexicon_for", lambda words: Lexicon("en", listed, None))

    def said(*theirs):
        state = position(red=["BANANA", "PEACH"], blue=theirs)
        return {clue_for(table(state), state.key, state.words, Random(seed)).word for seed in range(10)}

    assert "fruit" in said("COCONUT", *NONSENSE[10:14])
    assert said("COCONUT") == {"soft"}


def test_it_covers_its_own_loneliest_agent_and_the_enemys_most_confusing_one():
    own = position(red=["BANANA", "ANCHOR", "PEACH"], blue=["PIANO"])
    enemy = position("coop", "blue", red=["BANANA", "PEACH"], blue=["ANCHOR", "PINEAPPLE", "PIANO"])
    assert [state.words[cover_for(table(state), state.key)].word for state in (own, enemy)] == ["ANCHOR", "PINEAPPLE"]


@pytest.mark.parametrize("words", [None, NONSENSE])
def test_the_analysis_has_an_alternative_for_each_clue_whose_board_it_understands(api, words):
    group = Group.gather(api, "codenames", 4, language="en", words=words).start()
    end = group.play_out(Random(2))
    analysis = api.get(f"{group.path}/analysis").ok()
    review = api.get(f"{group.path}/replay").ok()["review"]["clues"]
    assert analysis == api.get(f"{group.path}/analysis").ok()
    covered = set()
    for judged, clue in zip(analysis["clues"], review, strict=True):
        assert (judged["version"], judged["word"], judged["alternative"] is None) == (
            clue["version"],
            clue["word"],
            bool(words),
        )
        if other := judged["alternative"]:
            assert [end["reveal"]["key"][card] for card in {*other["intent"]} - covered] == [clue["team"]] * other[
                "count"
            ]
        covered |= {*clue["guesses"]}


def test_nothing_of_it_is_loaded_for_a_match_among_people():
    play = "from tests.support.group import Group; from naisho.testing.client import HandlerApi; import random, sys"
    play += "; from naisho.testing.parts import wire"
    play += "; Group.gather(HandlerApi(wire()), 'codenames', 4).start().play_out(random.Random(0)); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", play], cwd=ROOT, text=True).split()
    assert "chalicelib.games.codenames.rules" in loaded
    assert [name for name in loaded if re.search(r"(codenames|wordgames)\.(computer|analysis)|^sqlite3", name)] == []
