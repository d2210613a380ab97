"""Codenames Duet (コードネーム デュエット): two sides, each with a key of its own, find 15 agents together."""

from chalicelib.games.duet import actions, dealing, events, public, rules, state, text, view
from chalicelib.sdk.game import Game, Rules, Seating, Views, on_first_use
from chalicelib.wordgames.actions import CluePrompt
from chalicelib.wordgames.options import option_rules

DUET = Game(
    id="duet",
    min_players=2,
    max_players=32,
    options=option_rules(actions.DuetOptionsInput, events.DuetOptions, view.show_options),
    rules=Rules(
        actions=actions.DuetAction,
        events=events.DuetEvent,
        initial=state.State(),
        evolve=state.evolve,
        check_start=dealing.check_start,
        start=dealing.start,
        decide=rules.decide,
        call_time=rules.call_time,
        remember=dealing.remember,
        shares_memory_of="codenames",
    ),
    views=Views(
        table=view.table,
        events=public.DuetPublicEvent,
        publish=public.publish,
        outcome=public.DuetOutcome,
        secret=view.secret,
        reveal=view.reveal,
        review=view.review,
        waiting_for=view.waiting_for,
        offers=view.offers,
        prompts=(CluePrompt,),
    ),
    seating=Seating(
        actions=(actions.Sit,), seat_of=view.seat_of, offers=view.lobby_offers, seat_latecomer=dealing.seat_latecomer
    ),
    text=text.WORDING,
    computer=on_first_use(f"{__name__}.computer.seat", "COMPUTER"),
    chat=on_first_use(f"{__name__}.chat", "SCRIPT"),
)
