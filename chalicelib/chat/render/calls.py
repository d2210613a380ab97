"""Whose phone should ring."""

from collections.abc import Collection, Sequence

from chalicelib.chat.render.screens import MatchScreens
from chalicelib.matches.views.public import PublicEvent
from chalicelib.sdk import Phrase, PlayerId

YOUR_TURN = Phrase("It is your turn.", "あなたの番です。")
COMPUTER_WAITS = Phrase("A computer is waiting for you.", "コンピュータが待っています。")
YOUR_ANSWER = Phrase("Please answer on the board.", "盤面を確認して、返事をお願いします。")


def call_for(
    screens: MatchScreens, news: Sequence[PublicEvent], already_awaited: Collection[PlayerId], *, turn_passed: bool
) -> tuple[list[PlayerId], Phrase] | None:
    view, match, types = screens.view, screens.match, {event.type for event in news}
    if view.over:
        return None
    if view.in_play and turn_passed:
        if view.awaited_people:
            # Where somebody's turn has ended, those who are still awaited have something new to do.
            knowing = already_awaited if set(already_awaited) <= set(view.awaited_people) else ()
            return [player for player in view.awaited_people if player not in knowing], YOUR_TURN
        dues = [command.due for command in screens.script.commands if command.due]
        return [player for player in view.names if any(due(view, player) for due in dues)], COMPUTER_WAITS
    if match.host_bid and "host_bid" in types:
        return [view.host], YOUR_ANSWER
    if match.requests and "seat_requested" in types:
        asked = match.requests[-1]
        owner = asked.replaces if asked.replaces and asked.replaces not in view.computers else view.host
        return [] if screens.waits_for_the_next_match(asked) else [owner], YOUR_ANSWER
    return None
