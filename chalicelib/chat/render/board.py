"""The board: what has happened, who is next, and the table."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from chalicelib.chat.messages import Public, link
from chalicelib.chat.parse.commands import BOARD, HELP, NUDGE, REMATCH, RESUME, STANDINGS, TIME
from chalicelib.chat.render.help import opening_button
from chalicelib.chat.render.lobby import lobby
from chalicelib.chat.render.news import News, duration
from chalicelib.chat.render.requests import open_requests
from chalicelib.chat.render.screens import MatchScreens
from chalicelib.chat.render.secret import secret_button
from chalicelib.matches.times import seconds_until
from chalicelib.sdk import Phrase, Screen
from chalicelib.sdk.screens import Button, Buttons, Part, Text

IN_A_NOTIFICATION = 2
"""How many of the latest lines of news a notification shows."""
IN_PRIVATE = Phrase(" Tap Secret to {verb} in private.", "「{verb}」は、「ひみつ」を押して自分だけの画面で行います。")
THEN_THE_RESULT = Phrase("Once {who} done, tap Show the result.", "{who}が済ませたら、「結果を見る」を押してください。")
TURNING_POINT = Phrase("Turning point: {moment}", "勝負の分かれ目：{moment}")


def board_message(
    screens: MatchScreens,
    news: News,
    now: datetime,
    note: Phrase | None,
    turning_point: Phrase | None,
    own: Sequence[Part] = (),
) -> Public:
    """`own` is for a 1:1 chat, whose board may also show its player's private parts."""
    view, lines = screens.view, news.lines(screens.view)
    if view.in_lobby:
        board = lobby(screens, now)
    elif view.in_play:
        board = screens.board._replace(call=_call(screens), parts=[*own, *screens.board.parts, *_play(screens, now)])
    else:
        told = [Text(view.read(TURNING_POINT.fill(moment=turning_point)))] if turning_point else []
        board = screens.board._replace(parts=[*told, *(screens.board.parts if view.table else ()), *_ending(screens)])
        if lines and lines[-1].lower().endswith(board.call.lower()):
            board = board._replace(call=lines.pop())
    lines += [view.read(note)] if note else []
    parts = [*map(Text, lines), Text(board.call, "lead"), *board.parts]
    summary = view.say(" ", "").join([*lines[-IN_A_NOTIFICATION:], board.call])
    return Public(Screen(f"{screens.title} | {board.title}", parts, tone=board.tone), summary)


def _call(screens: MatchScreens) -> str:
    """The game's own call, and how to answer it in a chat."""
    view, call = screens.view, screens.board.call
    if not view.awaited_people:
        return view.read(screens.script.computer_waits.fill(who=view.who(*view.waiting_for)))
    for command in screens.due_commands():
        if command.private:
            return call if screens.audience.direct else call + view.read(IN_PRIVATE.fill(verb=command.verb))
        if command.action and command.action.is_prompt and not command.choices:
            return call + view.say("\nLike this: ", "\n例：") + view.how_to_type(command)
    return call


def _play(screens: MatchScreens, now: datetime) -> Iterator[Part]:
    view, deadline, paused = screens.view, screens.match.deadline, screens.match.paused
    yield from open_requests(screens, now)
    commands = [NUDGE] if len(view.awaited_people) < len(view.waiting_for) else []
    if deadline:
        left = duration(max(seconds_until(deadline, now), 0), view)
        yield Text(
            view.say(
                f"⏱ {left} left. After that, tap Time.",
                f"⏱ 残り{left}。自動では進まないので、過ぎたら「時間切れ」を押してください。",
            ),
            "note",
        )
        commands.append(TIME)
    elif paused is not None:
        left = duration(paused, view)
        yield Text(view.say(f"⏱ Paused, with {left} left.", f"⏱ 一時停止中（残り{left}）"), "note")
        commands.append(RESUME)
    refresh = view.button(BOARD)
    # The bot cannot speak unasked there, so the group has to ask for what was chosen in private.
    if screens.audience.platform.private_chat and not screens.audience.direct and screens.awaits_a_secret_choice:
        refresh = view.button(BOARD, label=view.say("Show the result", "結果を見る"), primary=True)
        who = view.say("all are", "全員") if view.waiting_for[1:] else view.who(*view.waiting_for) + view.say(" is", "")
        yield Text(view.read(THEN_THE_RESULT.fill(who=who)), "note")
    yield Buttons([secret_button(screens), *map(view.button, commands), refresh, view.button(HELP)])


def replay_button(screens: MatchScreens) -> Button:
    return link(screens.view.say("Replay", "リプレイ"), screens.link("replay"))


def _ending(screens: MatchScreens) -> Iterator[Part]:
    view, say, match = screens.view, screens.view.say, screens.match
    if wins := view.listed(f"{player.name} {screens.wins(player.wins)}" for player in match.players if player.wins):
        yield Text(say("So far: ", "通算：") + wins, "note")
    rematch = [view.button(REMATCH, primary=True)] if len(view.names) > len(view.computers) else []
    yield Buttons([*rematch, view.button(STANDINGS), replay_button(screens)])
    yield Text(say("Or play something else:", "ほかのゲームで遊ぶ："), "note")
    yield Buttons([opening_button(game, view.language) for game in screens.games.values() if game is not screens.game])
