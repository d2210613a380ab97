"""The laws of secrets can fail: each of these leaks is planted on purpose, and must be caught where it shows."""

from dataclasses import replace
from typing import Any

import pytest

from chalicelib.api import routes
from chalicelib.api.app import ROUTES
from chalicelib.games.codenames.actions import NOT_THAT_AGENT
from chalicelib.games.timebomb.events import OTA
from chalicelib.matches import waiting
from chalicelib.matches.log.journal import Journal
from chalicelib.matches.service import Service
from chalicelib.matches.views import changes, public, story
from chalicelib.matches.views.screen import with_screen
from chalicelib.matches.views.view import view
from chalicelib.sdk import Event, Reason
from chalicelib.wiring import GAMES
from naisho.testing import logs, secrecy
from naisho.testing.blindness import require_blind_rules
from naisho.testing.independence import require_independence
from tests.laws.evening import evening
from tests.laws.kit import SUBJECTS, every_game, table_of, tables

TIMEBOMB, CODENAMES = GAMES["timebomb"], GAMES["codenames"]


def caught(game, where, once="match.started", **planted):
    """The search begins at the first commit that holds `once`."""
    log = evening(tables(game.id)[0]).log
    with pytest.raises(AssertionError, match=where):
        secrecy.require_secrets_kept(SUBJECTS[game.id].planted(**planted), log, logs.first_version_with(once, log))


def with_extra(shown, extra):
    class Leaky(type(shown), **{"stored": "leaky"} if isinstance(shown, Event) else {}):
        extra: Any

    return Leaky.model_construct(**{name: value for name, value in shown if name != "type"}, extra=extra)


def blurting(publish, field):
    def leaky(event, *more):
        return (
            with_extra(publish(event, *more), getattr(event, field)) if hasattr(event, field) else publish(event, *more)
        )

    return leaky


@every_game
def test_a_secret_that_holds_everything_is_caught(game):
    caught(GAMES[game], "leak in the view of p", secret=lambda state, player: GAMES[game].reveal(state))


@every_game
def test_a_table_that_holds_everything_is_caught(game):
    game = GAMES[game]
    caught(game, "leak in the view", table=lambda state: with_extra(game.table(state), game.reveal(state)))


def test_ones_own_hand_in_table_order_is_caught():
    def secret(state, player):
        return with_extra(TIMEBOMB.secret(state, player), list(state.face_down(player).values()))

    caught(TIMEBOMB, "leak in the view of p", secret=secret)


@pytest.mark.parametrize(
    ("game", "field"), [("codenames", "key"), ("codenames", "intent"), ("timebomb", "unused"), ("timebomb", "truthful")]
)
def test_a_hidden_field_in_a_public_event_is_caught(game, field, monkeypatch):
    monkeypatch.setattr(story, "publish", blurting(public.publish, field))
    caught(GAMES[game], "leak in the events", once=f'"{field}"')


@pytest.mark.parametrize("field", ["holder", "match_id"])
def test_a_credential_in_a_public_event_is_caught(field, monkeypatch):
    monkeypatch.setattr(story, "publish", blurting(public.publish, field))
    caught(TIMEBOMB, "leak in the events", once=f'"{field}"')


@every_game
def test_changes_that_are_made_from_more_than_the_table_are_caught(game, monkeypatch):
    monkeypatch.setattr(story, "changes", lambda moment, seen_as: changes.changes(moment, "all"))
    caught(GAMES[game], "leak in the changes")


def test_a_table_that_shows_a_secret_only_between_two_events_is_caught():
    def table(state):
        shown, awaits_the_deal = TIMEBOMB.table(state), state.cuts_left == 0
        return (
            shown.model_copy(update={"hands": {**shown.hands, "leak": state.hands["p2"]}}) if awaits_the_deal else shown
        )

    caught(TIMEBOMB, "leak in the changes", table=table)


def test_a_refusal_that_depends_on_a_hidden_card_is_caught():
    def decide(state, context, player, action):
        if action.type == "guess" and state.key[action.card] == "assassin":
            raise NOT_THAT_AGENT()
        return CODENAMES.decide(state, context, player, action)

    caught(CODENAMES, "leak in the answer to {'type': 'guess'", decide=decide)


def test_a_refusal_whose_wording_alone_depends_on_a_hidden_card_is_caught():
    def decide(state, context, player, action):
        if action.type == "claim" and action.defuse > 5:
            raise Reason("illegal_move", "Too many.", "{role}の番です。")(role=state.roles[state.nipper])
        return TIMEBOMB.decide(state, context, player, action)

    caught(TIMEBOMB, "leak in the answer to {'type': 'claim'", decide=decide)


def test_an_etag_that_is_made_from_the_state_is_caught(monkeypatch):
    def get_view(request):
        reply, state = routes.get_view(request), request.wiring.journal.load(request.match_id).match.state
        return reply._replace(headers={**reply.headers, "ETag": f'"{hash(repr(state))}"'})

    monkeypatch.setitem(ROUTES[routes.MATCH], "GET", ROUTES[routes.MATCH]["GET"]._replace(handler=get_view))
    caught(TIMEBOMB, "leak in the headers")


def test_a_wait_that_ends_sooner_for_a_bomber_is_caught(monkeypatch):
    def has_turn(match, holder):
        return match.started and match.state.roles[match.state.nipper] == "bomber"

    monkeypatch.setattr(waiting, "has_turn", has_turn)
    caught(TIMEBOMB, "leak in the wait")


def test_a_pushed_version_that_depends_on_the_state_is_caught(monkeypatch):
    monkeypatch.setattr(Journal, "version", lambda self, match_id: hash(repr(self.load(match_id).match.state)))
    caught(TIMEBOMB, "leak in the pushed version")


@every_game
def test_a_re_deal_that_changes_nothing_does_not_pass_for_proof(game):
    idle = replace(SUBJECTS[game], redeal=lambda events, seat, rng: None)
    with pytest.raises(AssertionError, match="the re-deal never changed reveal"):
        secrecy.require_every_secret_dealt_again(idle, evening(tables(game)[0]).log[:14], stride=50, every=9)


def rule_caught(law, table, where, **planted):
    with pytest.raises(AssertionError, match=where):
        law(table.subject.planted(**planted), evening(table).log)


def loaded(rule, wanted):
    """The rule, decided again until its events are as wanted. It gives up where chance has no say."""

    def planted(state, *rest):
        for _ in range(200):
            if wanted(state, events := rule(state, *rest)):
                break
        return events

    return planted


def of_type(kind, events):
    return [event for event in events if event.type.endswith(f".{kind}")]


def spares_the_bomb(cutters):
    return lambda state, events: (
        not any(cut.wire == "boom" and cut.by in cutters for cut in of_type("wire_cut", events))
    )


@pytest.mark.slow
@pytest.mark.parametrize("table", tables("timebomb"), ids=str)
def test_a_first_nipper_who_is_always_a_bomber_is_caught(table):
    def bomber_begins(state, events):
        return of_type("roles_dealt", events)[0].roles[of_type("wires_dealt", events)[0].nipper] == "bomber"

    start = loaded(TIMEBOMB.start, bomber_begins)
    rule_caught(require_independence, table, "odds of start: .* about .roles", start=start)


@pytest.mark.slow
def test_a_later_deal_that_keeps_the_bomb_from_the_nipper_is_caught():
    def spared(state, events):
        return not any("boom" in deal.hands[deal.nipper] for deal in of_type("wires_dealt", events))

    planted = {rule: loaded(getattr(TIMEBOMB, rule), spared) for rule in ("decide", "call_time")}
    rule_caught(require_independence, table_of("timebomb", "three"), "odds of (cut|call_time): .*=boom", **planted)


def test_an_ota_san_who_avoids_the_bomb_is_caught():
    decide = loaded(TIMEBOMB.decide, spares_the_bomb([OTA]))
    rule_caught(require_blind_rules, table_of("timebomb", "two"), "leak in the rule for cut", decide=decide)


@pytest.mark.parametrize("table", tables("timebomb"), ids=str)
def test_a_timed_out_cut_that_avoids_the_bomb_is_caught(table):
    def call_time(state, context):
        return loaded(TIMEBOMB.call_time, spares_the_bomb(context.players))(state, context)

    rule_caught(require_blind_rules, table, "leak in the rule for call_time", call_time=call_time)


@pytest.mark.slow
def test_a_starting_team_that_tells_where_the_assassin_is_is_caught():
    def top_row_if_red(state, events):
        return (of_type("board_dealt", events)[0].key.index("assassin") < 5) == (events[-1].to == "red")

    start = loaded(CODENAMES.start, top_row_if_red)
    rule_caught(require_independence, table_of("codenames", "teams"), "odds of start: .*=assassin", start=start)


@pytest.mark.parametrize("among", [1, 2])
def test_a_timed_out_cover_that_takes_one_of_the_first_agents_is_caught(among):
    def early(state, events):
        return all(cover.card in state.uncovered(cover.team)[:among] for cover in of_type("agent_covered", events))

    call_time = loaded(CODENAMES.call_time, early)
    rule_caught(
        require_blind_rules, table_of("codenames", "coop"), "leak in the rule for call_time", call_time=call_time
    )


def test_a_screen_that_is_drawn_from_more_than_its_view_is_caught(monkeypatch):
    def look(self, history, viewer, after, extras):
        seen = view(history.match, history.match.player_of(viewer))
        everything = view(history.match, seen.you, all_seeing=True)
        return seen.model_copy(update={"screen": with_screen(everything, history.match.game, extras.screen).screen})

    monkeypatch.setattr(Service, "_look", look)
    caught(TIMEBOMB, "leak in the screen")
