"""The open requests for a seat or for hosting, with the buttons that answer them."""

from collections.abc import Iterator
from datetime import datetime

from chalicelib.chat.parse.commands import ADMIT, DECLINE, HOST, request_handles
from chalicelib.chat.render.screens import MatchScreens
from chalicelib.matches.times import seconds_until
from chalicelib.matches.views.view import OpenRequest
from chalicelib.sdk import Phrase
from chalicelib.sdk.screens import Buttons, Part, Text

SHOWN = 5
NEXT_MATCH = Phrase("{asker} joins from the next match.", "{asker}は次の試合から参加します。")
LATECOMER = Phrase("{asker} wants to join. {host}?", "{asker}が参加を希望しています。{host}、承認しますか？")
SUBSTITUTE = Phrase(
    "{asker} asks for {owner}'s seat, secrets and all.", "{asker}が{owner}の席を、ひみつごと引き継ぎたいそうです。"
)
RETURN = Phrase(
    "{asker} wants to take over from the computer {owner}. {host}?",
    "{asker}が、コンピュータの{owner}との交代を希望しています。{host}、承認しますか？",
)
STAND_IN = Phrase(
    "Waiting for {owner}. With no answer, {who} may tap Let a computer play{when}.",
    "{owner}を待っています。返事がなければ、{when}{who}「コンピュータに交代」を押せます。",
)
FOR_A_STAND_IN = (Phrase("Let a computer play", "コンピュータに交代"), Phrase("Still here", "まだいます"))
BID = Phrase(
    "{asker} offers to be the host, and may tap Host again{when}. To stay the host, {host} taps it first.",
    "{asker}は、{when}もう一度「ホスト」を押すとホストになれます。{host}が続けるときは、先に「ホスト」を押してください。",
)


def open_requests(screens: MatchScreens, now: datetime) -> Iterator[Part]:
    view, requests, bid = screens.view, screens.match.requests, screens.match.host_bid
    handles = request_handles(view)
    for request in requests[:SHOWN]:
        yield Text(f"🙋 {_sentence(screens, request, now).say(view.language)}")
        answers = [DECLINE] if screens.waits_for_the_next_match(request) else [ADMIT, DECLINE]
        labels = map(view.read, FOR_A_STAND_IN) if request.computer else ("", "")
        yield Buttons(
            [view.button(a, handles[request.id], label=label) for a, label in zip(answers, labels, strict=False)]
        )
    if (more := len(requests) - SHOWN) > 0:
        yield Text(view.say(f"More requests waiting: {more}", f"ほかに{more}件のリクエストがあります。"), "note")
    if bid and now < bid.lapses:
        said = BID.fill(asker=view.who(bid.player), host=view.who(view.host), when=_when(bid.after, now))
        yield from (Text(f"🙋 {said.say(view.language)}"), Buttons([view.button(HOST)]))


def _sentence(screens: MatchScreens, request: OpenRequest, now: datetime) -> Phrase:
    view = screens.view
    asker, host = view.polite(request.name), view.who(view.host)
    if request.replaces is None:
        return (NEXT_MATCH if screens.waits_for_the_next_match(request) else LATECOMER).fill(asker=asker, host=host)
    if not request.computer:
        is_back = request.replaces in view.computers
        return (RETURN if is_back else SUBSTITUTE).fill(asker=asker, host=host, owner=view.who(request.replaces))
    is_for_all = request.anybody_may_admit_after == request.admit_after
    who = Phrase("any player", "参加者のだれでも") if is_for_all else Phrase(host, f"{host}が")
    return STAND_IN.fill(who=who, owner=view.who(request.replaces), when=_when(request.admit_after, now))


def _when(moment: datetime | None, now: datetime) -> Phrase:
    seconds = seconds_until(moment or now, now)
    return Phrase(f" in {seconds} s", f"{seconds}秒後に") if seconds > 0 else Phrase("", "")
