"""A player's secret, and the way to it from a group."""

from chalicelib.chat.messages import link
from chalicelib.chat.parse.commands import SECRET
from chalicelib.chat.render.screens import MatchScreens
from chalicelib.matches.views.view import View
from chalicelib.sdk import Screen
from chalicelib.sdk.screens import Button, Buttons, Text


def secret_screen(screens: MatchScreens, own: View, token: str) -> Screen:
    """The only screen that is drawn from a player's `own` view."""
    say = screens.view.say
    waiting = say("Nothing is dealt yet. Ask again after the start.", "まだ配られていません。開始後にもう一度どうぞ。")
    parts = [Text(waiting)] if own.table is None else screens.private_parts(own)
    seat = link(say("Open my seat on the web", "自分の席をウェブで開く"), f"{screens.link('match')}&token={token}")
    warning = say(
        "That link is your seat. Keep it to yourself.", "このリンクはあなた専用です。人には教えないでください。"
    )
    title = f"{screens.title} | {say('Your secret', 'あなたのひみつ')}"
    return Screen(title, [*parts, Buttons([seat]), Text(warning, "note")])


def secret_prompt(screens: MatchScreens) -> Screen:
    say, command = screens.view.say, _command(screens)
    tap = say(
        "That works only in our 1:1 chat. Tap, then send.",
        "ひみつの確認や選択は、1対1のトークでだけ受け付けます。下のボタンをタップして、そのまま送信してください。",
    )
    by_hand = say(f"On a computer, send me: {command}", f"パソコンでは、1対1のトークに「{command}」と送ってください。")
    return Screen(screens.title, [Text(tap), Buttons([secret_button(screens)]), Text(by_hand, "note")])


def secret_button(screens: MatchScreens) -> Button:
    button, private_chat = screens.view.button(SECRET, primary=True), screens.audience.platform.private_chat
    if private_chat is None or screens.audience.direct:
        return button
    return link(button.label, private_chat(_command(screens)), primary=True)


def _command(screens: MatchScreens) -> str:
    return f"{SECRET.verb.say(screens.view.language)} {screens.match.match_id}"
