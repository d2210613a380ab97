"""The lobby: who is in, and what will be played."""

from collections.abc import Iterator
from datetime import datetime

from chalicelib.chat.messages import link
from chalicelib.chat.parse.commands import COMPUTER, HELP, JOIN, LEAVE, START
from chalicelib.chat.parse.settings import SET, MatchView, settings
from chalicelib.chat.render.help import BEFRIEND
from chalicelib.chat.render.news import clock_rule
from chalicelib.chat.render.requests import open_requests
from chalicelib.chat.render.screens import MatchScreens
from chalicelib.matches.views.screen import seat_buttons
from chalicelib.sdk import Phrase, Screen
from chalicelib.sdk.screens import Buttons, Part, Text

FIRST_CALL = Phrase(
    "Tap Join to play. {host} starts when all are in.",
    "遊ぶ人は「参加」をタップ。そろったら{host}が「開始」を押してください。",
)
LATER_CALL = Phrase(
    "Everybody listed is in; anybody else may tap Join. {host} starts when all are ready.",
    "下の一覧の人は参加済みです。ほかの人は「参加」をタップ。そろったら{host}が「開始」を押してください。",
)
READY = Phrase("Tap Start when you are ready.", "準備ができたら「開始」を押してください。")
ALONE = Phrase(
    "Add computers to play with, then tap Start.", "いっしょに遊ぶコンピュータを入れて、「開始」を押してください。"
)


def lobby(screens: MatchScreens, now: datetime) -> Screen:
    view = screens.view
    if screens.audience.direct:
        call = READY if len(view.names) > 1 else ALONE
    else:
        call = LATER_CALL if len(view.names) - len(view.computers) > 1 else FIRST_CALL
    return Screen(
        view.say("Lobby", "参加者募集"), _parts(screens, now), call.fill(host=view.who(view.host)).say(view.language)
    )


def head_count(view: MatchView) -> str:
    return view.say(f" That makes {len(view.names)}.", f"いま{len(view.names)}人です。")


def _parts(screens: MatchScreens, now: datetime) -> Iterator[Part]:
    view, say, players, direct = screens.view, screens.view.say, screens.match.players, screens.audience.direct
    seating, own_seats = screens.game.seating, screens.script.lobby
    yield Text(say("Players ", "参加者 ") + f"{len(players)}/{screens.game.max_players}", "note")
    for number, player in enumerate(players, 1):
        part = say("host", "ホスト") if player.host else say("computer", "コンピュータ") if player.computer else ""
        bot = say("bot", "ボット") if player.bot else ""
        seat = view.read(seating.name(**dict(player.seat))) if player.seat and seating else ""
        noted = view.listed(filter(None, [part, bot, seat, screens.wins(player.wins)]))
        yield Text(f"{number}. {player.name}" + (say(f" ({noted})", f"（{noted}）") if noted else ""))
    coming = [] if direct else [view.button(JOIN, primary=True), view.button(LEAVE)]
    computer = [view.button(COMPUTER, label=say("Add a computer", "コンピュータ追加"))] if screens.game.computer else []
    yield Buttons([*coming, *computer, view.button(START, primary=direct)])
    yield from own_seats(view) if own_seats else screens.in_commands(seat_buttons(view, screens.game))
    yield from open_requests(screens, now)
    yield from (Text(note, "note") for note in _notes(screens))
    options = view.button(SET, label=say("Settings", "設定"))
    yield Buttons([options, view.button(HELP), link(say("Join on the web", "ウェブで参加"), screens.link("match"))])
    if not direct and (befriend := screens.audience.platform.befriend):
        yield Buttons([link(BEFRIEND.say(view.language), befriend)])


def _notes(screens: MatchScreens) -> Iterator[str]:
    view = screens.view
    if screens.match.locked:
        yield view.say(
            "🔒 Locked: the host admits newcomers.", "🔒 ロック中：新しい人は、ホストが承認すると参加できます。"
        )
    _, *options = settings(view)
    if chosen := [view.read(option.words(option.chosen)) for option in options if option.chosen in option.values]:
        yield view.say(" · ", "／").join(chosen)
    if view.clock_seconds:
        yield clock_rule(view)
    with_buttons = {screens.game.options.clock_option(), *(setting.option for setting in settings(view))}
    for option, label in screens.game.options.described().items():
        if option not in with_buttons and (count := getattr(view.options, option)):
            yield label.title.say(view.language) + view.say(f": {count}", f"：{count}")
    if caveat := screens.match.computer_caveat:
        yield view.say(caveat.en, caveat.ja)
