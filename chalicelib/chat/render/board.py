"""The board: what has happened, who is next, and the table."""

from collections.abc import Iterator
from datetime import datetime

from chalicelib.chat.messages import Public
from chalicelib.chat.parse.commands import BOARD, NUDGE, REMATCH, RESUME, STANDINGS, TIME
from chalicelib.chat.render.help import opening_button
from chalicelib.chat.render.lobby import lobby, lobby_heading
from chalicelib.chat.render.news import News, duration
from chalicelib.chat.render.requests import open_requests
from chalicelib.chat.render.screens import MatchScreens
from chalicelib.chat.render.secret import secret_button
from chalicelib.matches.times import seconds_until
from chalicelib.sdk import Phrase
from chalicelib.sdk.chat import Choices, Heading, Part, Text
from chalicelib.sdk.chat.screen import Link, Screen

IN_A_NOTIFICATION = 2
"""Of the latest lines of news."""


def board_message(screens: MatchScreens, news: News, now: datetime, note: Phrase | None) -> Public:
    view, match, lines = screens.view, screens.match, news.lines(screens.view)
    if match.verdict:
        title, reason = (view.say(said.en, said.ja) for _, said in match.verdict)
        told_already = lines and lines[-1].lower().endswith(reason.lower())
        tone = screens.script.tone(match.outcome) if match.outcome else "plain"
        heading, parts = Heading(title, tone, lines.pop() if told_already else reason), _ending(screens)
    elif view.in_lobby:
        heading, parts = lobby_heading(screens), lobby(screens, now)
    else:
        heading, parts = _heading(screens), _play(screens, now)
    lines += [note.say(view.language)] if note else []
    screen = Screen(
        f"{screens.title} | {heading.title}", [*map(Text, lines), Text(heading.call, "lead"), *parts], heading.tone
    )
    return Public(screen, view.say(" ", "").join([*lines[-IN_A_NOTIFICATION:], heading.call]))


def _heading(screens: MatchScreens) -> Heading:
    view = screens.view
    heading = screens.script.heading(view, view.table)
    if view.awaited_people:
        return heading
    return heading._replace(call=screens.script.computer_waits.fill(who=view.who(*view.waiting_for)).say(view.language))


def _play(screens: MatchScreens, now: datetime) -> Iterator[Part]:
    view, deadline, paused = screens.view, screens.match.deadline, screens.match.paused
    yield from screens.script.board(view, view.table)
    yield from open_requests(screens, now)
    commands = [NUDGE] if len(view.awaited_people) < len(view.waiting_for) else []
    if deadline:
        left = duration(max(seconds_until(deadline, now), 0), view)
        yield Text(
            view.say(f"⏱ {left} left. After that, tap Time.", f"⏱ 残り{left}。過ぎたら「時間切れ」で進められます。"),
            "note",
        )
        commands.append(TIME)
    elif paused is not None:
        left = duration(paused, view)
        yield Text(view.say(f"⏱ Paused, with {left} left.", f"⏱ 一時停止中（残り{left}）"), "note")
        commands.append(RESUME)
    yield Choices([secret_button(screens), *map(view.button, [*commands, BOARD]), screens.help_button()])


def _ending(screens: MatchScreens) -> Iterator[Part]:
    view, say, match = screens.view, screens.view.say, screens.match
    if match.outcome and match.outcome.winners:
        yield Text(say("🏆 Well played, ", "🏆 おめでとう、") + view.who(*match.outcome.winners) + say("!", "！"))
    if match.reveal:
        yield from screens.script.reveal(view, match.table, match.reveal)
    if wins := view.listed(f"{player.name} {screens.wins(player.wins)}" for player in match.players if player.wins):
        yield Text(say("So far: ", "通算：") + wins, "note")
    rematch = [view.button(REMATCH, primary=True)] if len(view.names) > len(view.computers) else []
    yield Choices([*rematch, view.button(STANDINGS), Link(say("Replay", "リプレイ"), screens.link("replay"))])
    yield Text(say("Or play something else:", "ほかのゲームで遊ぶ："), "note")
    yield Choices([opening_button(game, view.language) for game in screens.games.values() if game is not screens.game])
