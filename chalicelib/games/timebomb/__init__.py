"""Time Bomb (タイムボム): hidden teams cut wires to defuse a bomb, or to set it off."""

from chalicelib.games.timebomb import actions, events, public, rules, state, text, view
from chalicelib.sdk.game import Game, OptionRules, Rules, Views, on_first_use

TIMEBOMB = Game(
    id="timebomb",
    min_players=2,
    max_players=8,
    options=OptionRules(
        given=actions.TimeBombOptionsInput,
        stored=events.TimeBombOptions,
        defaults=lambda language: events.TimeBombOptions(spy=False, turn_seconds=None),
        show=view.show_options,
    ),
    rules=Rules(
        actions=actions.TimeBombAction,
        events=events.TimeBombEvent,
        initial=state.State(),
        evolve=state.evolve,
        check_start=rules.check_start,
        start=rules.start,
        decide=rules.decide,
        call_time=rules.call_time,
    ),
    views=Views(
        table=view.table,
        events=public.TimeBombPublicEvent,
        publish=public.publish,
        outcome=public.TimeBombOutcome,
        secret=view.secret,
        reveal=view.reveal,
        review=view.review,
        waiting_for=view.waiting_for,
        offers=view.offers,
        prompts=(actions.ClaimPrompt,),
    ),
    text=text.WORDING,
    chat=on_first_use(f"{__name__}.chat.screen", "SCRIPT"),
    computer=on_first_use(f"{__name__}.computer.seat", "COMPUTER"),
)
