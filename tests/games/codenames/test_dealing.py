from collections import Counter

from chalicelib.games.codenames.rules import remember
from chalicelib.matches.features.lobby import Start
from chalicelib.wordgames.dealing import REMEMBERED_BYTES
from naisho.testing.scene import Scene
from tests.support.group import Group


def words(count, prefix="w"):
    return [f"{prefix}{number}" for number in range(count)]


def board(group):
    """Deals, and gives the match up."""
    dealt = {card["word"] for card in group.start().view()["table"]["cards"]}
    group.act("p1", "abort")
    assert len(dealt) == 25
    return dealt


def test_the_team_that_starts_has_nine_agents():
    *_, dealt, turn = Scene("codenames", 4).play("p1", Start())
    assert Counter(dealt.key) == {turn.to: 9, {"red": "blue", "blue": "red"}[turn.to]: 8, "bystander": 7, "assassin": 1}


def test_extra_words_are_dealt_first_anywhere_on_the_board_and_never_twice():
    def place(seed):
        scene = Scene("codenames", 2, seed, words=["りんご", *words(60)], extra_words=["リンゴ"])
        dealt = [entry.word for entry in scene.play("p1", Start())[2].words]
        assert "りんご" not in dealt
        return dealt.index("リンゴ")

    assert len(set(map(place, range(30)))) > 10


def test_words_that_only_fold_alike_are_two_cards(api):
    assert {"Maße", "Masse"} <= board(Group.gather(api, "codenames", 2, words=["Maße", "Masse", *words(23)]))


def test_rematches_use_up_the_list_then_deal_what_is_left_and_begin_anew(api):
    group, boards = Group.gather(api, "codenames", 2, words=words(60)), []
    for _ in range(4):
        boards.append(board(group))
        group = group.rematch()
    first, second, third, fourth = boards
    assert not first & second
    assert third >= set(words(60)) - first - second
    assert not third & fourth


def test_used_words_are_remembered_across_a_match_of_another_game(api):
    group = Group.gather(api, "codenames", 2, words=words(50))
    first = board(group)
    bomb = group.rematch()
    bomb.act("p1", "configure", game="timebomb")
    bomb.start().act("p1", "abort")
    again = bomb.rematch()
    again.act("p1", "configure", game="codenames", options={"words": words(50)})
    assert not first & board(again)


def test_an_endless_chain_forgets_its_oldest_words():
    scene = Scene("codenames", 2, words=words(25))
    scene.play("p1", Start())
    old = tuple(words(20_000, "old"))
    kept = remember(scene.match.state, {"words": old}, scene.match.persons)["words"]
    assert set(kept) >= {*words(25), old[0]}
    assert sum(map(len, kept)) < REMEMBERED_BYTES
