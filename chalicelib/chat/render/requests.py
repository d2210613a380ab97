"""The open requests for a seat or for hosting, with the buttons that answer them."""

from collections.abc import Iterator
from datetime import datetime

from chalicelib.chat.parse.commands import ADMIT, DECLINE, HOST, STAND_IN, request_handles
from chalicelib.chat.render.screens import MatchScreens
from chalicelib.matches.times import seconds_until
from chalicelib.matches.views.view import OpenRequest
from chalicelib.sdk import Phrase
from chalicelib.sdk.screens import Buttons, Part, Text

SHOWN = 5
NEXT_MATCH = Phrase("{asker} joins from the next match.", "「もう一回」で続けるときは、{asker}も参加します。")
LATECOMER = Phrase("{asker} wants to join. {host}?", "{asker}が参加を希望しています。{host}、承認しますか？")
SUBSTITUTE = Phrase(
    "{asker} asks for {owner}'s seat, secrets and all.", "{asker}が{owner}の席を、ひみつごと引き継ぎたいそうです。"
)
RETURN = Phrase(
    "{asker} wants to take over from the computer {owner}. {host}?",
    "{asker}が、コンピュータの{owner}との交代を希望しています。{host}、承認しますか？",
)
ABSENT = Phrase(
    "Waiting for {owner}. With no answer, {who} may tap Let a computer play{when}.",
    "{owner}を待っています。返事がなければ、{when}{who}「コンピュータに交代」を押せます。",
)
FOR_A_STAND_IN = (Phrase("Let a computer play", "コンピュータに交代"), Phrase("Still here", "まだいます"))
BID = Phrase(
    "{asker} offers to be the host, and may tap Take over{when}, unless {host} taps Stay host.",
    "{host}は、続けるなら「ホストを続ける」を押してください。返事がなければ、{when}{asker}が「引き継ぐ」を押せます。",
)
FOR_A_BID = (Phrase("Stay host", "ホストを続ける"), Phrase("Take over", "引き継ぐ"))


def open_requests(screens: MatchScreens, now: datetime) -> Iterator[Part]:
    view, requests, bid = screens.view, screens.match.requests, screens.match.host_bid
    handles = request_handles(view)
    for request in requests[:SHOWN]:
        yield Text(f"🙋 {_sentence(screens, request, now).say(view.language)}")
        answers = [DECLINE] if screens.waits_for_the_next_match(request) else [ADMIT, DECLINE]
        handle = handles[request.id] + (view.read(STAND_IN) if request.computer else "")
        labels = map(view.read, FOR_A_STAND_IN) if request.computer else ("", "")
        yield Buttons([view.button(a, handle, label=label) for a, label in zip(answers, labels, strict=False)])
    if (more := len(requests) - SHOWN) > 0:
        yield Text(view.say(f"More requests waiting: {more}", f"ほかに{more}件のリクエストがあります。"), "note")
    if bid and now < bid.lapses:
        said = BID.fill(asker=view.who(bid.player), host=view.who(view.host), when=_when(bid.after, now))
        yield Text(f"🙋 {said.say(view.language)}")
        yield Buttons([view.button(HOST, label=view.read(label)) for label in FOR_A_BID])


def _sentence(screens: MatchScreens, request: OpenRequest, now: datetime) -> Phrase:
    view = screens.view
    asker, host = "🤖" * request.bot + view.polite(request.name), view.who(view.host)
    if request.replaces is None:
        return (NEXT_MATCH if screens.waits_for_the_next_match(request) else LATECOMER).fill(asker=asker, host=host)
    if not request.computer:
        is_back = request.replaces in view.computers
        return (RETURN if is_back else SUBSTITUTE).fill(asker=asker, host=host, owner=view.who(request.replaces))
    is_for_all = request.anybody_may_admit_after == request.admit_after
    who = Phrase("any player", "参加者のだれでも") if is_for_all else Phrase(host, f"{host}が")
    return ABSENT.fill(who=who, owner=view.who(request.replaces), when=_when(request.admit_after, now))


def _when(moment: datetime | None, now: datetime) -> Phrase:
    seconds = seconds_until(moment or now, now)
    return Phrase(f" in {seconds} s", f"{seconds}秒後に") if seconds > 0 else Phrase("", "")
