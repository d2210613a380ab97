"""Which players a message should notify."""

from collections.abc import Collection, Sequence

from chalicelib.chat.render.screens import MatchScreens
from chalicelib.matches.views.public import PublicEvent
from chalicelib.sdk import Phrase, PlayerId

YOUR_TURN = Phrase("It is your turn.", "あなたの番です。")
IN_PRIVATE = Phrase("Please tap Secret.", "「ひみつ」を押して確認してください。")
COMPUTER_WAITS = Phrase("A computer is waiting for you.", "コンピュータが待っています。")
STILL_HOST = Phrase(
    "Somebody offers to take over as host. Tap Stay host to go on.",
    "ホスト交代の申し出があります。続けるなら「ホストを続ける」を押してください。",
)
STILL_THERE = Phrase(
    "Are you there? Play, or tap Still here, within 30 seconds, or a computer may take your seat.",
    "いますか？30秒以内に操作するか「まだいます」を押さないと、コンピュータに交代することがあります。",
)
SEAT_ASKED = Phrase(
    "Somebody asks for a seat. Please admit or decline.",
    "参加や交代の希望が来ています。「承認」か「却下」を押してください。",
)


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
            call = IN_PRIVATE if screens.awaits_a_secret_choice else YOUR_TURN
            return [player for player in view.awaited_people if player not in knowing], call
        dues = [command.due for command in screens.script.commands if command.due]
        return [player for player in view.names if any(due(view, player) for due in dues)], COMPUTER_WAITS
    if match.host_bid and "host_bid" in types:
        return [view.host], STILL_HOST
    if match.requests and "seat_requested" in types:
        asked = match.requests[-1]
        if asked.computer:
            return [other.replaces for other in match.requests if other.computer and other.replaces], STILL_THERE
        owner = asked.replaces if asked.replaces and asked.replaces not in view.computers else view.host
        return [] if screens.waits_for_the_next_match(asked) else [owner], SEAT_ASKED
    return None
