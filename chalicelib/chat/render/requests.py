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
LATECOMER = Phrase("{asker} wants to join. {host}?", "{asker}が途中参加を希望しています。{host}、どうしますか？")
SUBSTITUTE = Phrase(
    "{asker} asks for {owner}'s seat, secrets and all.", "{asker}が{owner}の席を、ひみつごと引き継ぎたいそうです。"
)
STAND_IN = Phrase(
    "A computer is to take {owner}'s seat. Unless {owner} declines, {host} may admit it{when}.",
    "{owner}の席をコンピュータに任せます。{owner}が却下しなければ、{when}{host}が承認できます。",
)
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
        yield Buttons([view.button(answer, handles[request.id]) for answer in answers])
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
    said = STAND_IN if request.computer else SUBSTITUTE
    return said.fill(asker=asker, host=host, owner=view.who(request.replaces), when=_when(request.admit_after, now))


def _when(moment: datetime | None, now: datetime) -> Phrase:
    seconds = seconds_until(moment or now, now)
    return Phrase(f" in {seconds} s", f"{seconds}秒後に") if seconds > 0 else Phrase("", "")
