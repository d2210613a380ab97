"""Codenames (コードネーム): spymasters give one-word clues, and their teams find the agents on the board."""

from chalicelib.games.codenames import actions, dealing, events, public, rules, seating, state, text, view
from chalicelib.sdk.game import Game, Rules, Seating, Views, on_first_use
from chalicelib.wordgames.actions import CluePrompt
from chalicelib.wordgames.options import option_rules

CODENAMES = Game(
    id="codenames",
    min_players=2,
    max_players=32,
    options=option_rules(actions.CodenamesOptionsInput, events.CodenamesOptions, view.show_options),
    rules=Rules(
        actions=actions.CodenamesAction,
        events=events.CodenamesEvent,
        initial=state.State(),
        evolve=state.evolve,
        check_start=seating.check_start,
        start=rules.start,
        decide=rules.decide,
        call_time=rules.call_time,
        remember=dealing.remember,
    ),
    views=Views(
        table=view.table,
        events=public.CodenamesPublicEvent,
        publish=public.publish,
        outcome=public.CodenamesOutcome,
        secret=view.secret,
        reveal=view.reveal,
        review=view.review,
        waiting_for=view.waiting_for,
        offers=view.offers,
        prompts=(CluePrompt,),
    ),
    seating=Seating(
        actions=(actions.Sit,), seat_of=view.seat_of, offers=view.lobby_offers, seat_latecomer=seating.seat_latecomer
    ),
    text=text.WORDING,
    computer=on_first_use(f"{__name__}.computer.seat", "COMPUTER"),
    chat=on_first_use(f"{__name__}.chat.screen", "SCRIPT"),
)
