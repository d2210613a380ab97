"""What a Duet player may type in a chat."""

from collections.abc import Iterator
from re import Match as Found

from chalicelib.games.duet.events import SIDES
from chalicelib.games.duet.view import DuetTable
from chalicelib.sdk import Phrase
from chalicelib.sdk.chat import Body, ChatView, Command, Script, in_lobby
from chalicelib.sdk.screens import Buttons, Part, Text
from chalicelib.wordgames.chat import CLUE, GUESS, PASS, WORDS
from chalicelib.wordgames.events import ANY

DuetView = ChatView[DuetTable]


def _sit(view: DuetView, found: Found[str]) -> Body:
    return {"type": "sit", "side": found["side"] and found["side"].lower()}


SIT = Command(
    verb=Phrase("sit", "席"),
    takes=f"(?:side |サイド ?)?(?P<side>[ab])(?: ?サイド|側)?|{ANY.en}|{ANY.ja}",
    read=_sit,
    does=Phrase("choose a side", "サイドを選ぶ"),
    example=Phrase("a", "A"),
    helps=in_lobby,
)


def lobby(view: DuetView) -> Iterator[Part]:
    yield Text(view.say("Choose a side, or leave it to chance.", "サイドは選んでも、おまかせでもOKです。"), "note")
    buttons = [view.button(SIT, side.upper(), label=name.say(view.language)) for side, name in SIDES.items()]
    if any(view.seats.values()):
        buttons.append(view.button(SIT, ANY.say(view.language), label=view.say("Either side", "おまかせに戻す")))
    yield Buttons(buttons)


SCRIPT = Script(
    aliases=("デュエット",),
    commands=(SIT, WORDS, CLUE, GUESS, PASS),
    lobby=lobby,
    brief=(),
    turns=lambda table: table.turns_left,
)
