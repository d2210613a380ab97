"""Duet in a chat."""

from collections.abc import Iterator
from re import Match as Found

from chalicelib.games.duet.events import SIDES, Identity, Key
from chalicelib.games.duet.view import DuetCard, DuetKey, DuetReveal, DuetTable, awaited_sides, open_to, side_of
from chalicelib.sdk import Phrase, PlayerId
from chalicelib.sdk.chat import (
    Body,
    ChatView,
    Choices,
    Command,
    Grid,
    Heading,
    Part,
    Script,
    Text,
    Tile,
    Tone,
    in_lobby,
)
from chalicelib.wordgames import chat_screens as screens
from chalicelib.wordgames.chat import CLUE, GUESS, PASS, WORDS
from chalicelib.wordgames.events import ANY

DuetView = ChatView[DuetTable]

FACES: dict[Identity, tuple[Tone, Phrase]] = {
    "agent": ("green", Phrase("Agent", "味方")),
    "bystander": ("sand", Phrase("Bystander", "一般市民")),
    "assassin": ("black", Phrase("Assassin", "暗殺者")),
}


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
    yield Choices(buttons)


def heading(view: DuetView, table: DuetTable) -> Heading:
    if table.phase == "sudden_death":
        warning = view.say(" Any miss loses.", "1回でも外すと任務失敗です。")
        return Heading(view.say("Sudden death", "サドンデス"), "black", screens.call_to_guess(view) + warning)
    title = view.say(f"Turns left: {table.turns_left}", f"残り{table.turns_left}ターン")
    if table.phase == "guess":
        return Heading(title, "green", screens.call_to_guess(view))
    either = "" if table.giver else view.say("Either side may start. ", "最初はどちらのサイドからでもOKです。")
    return Heading(title, "green", either + screens.call_to_clue(view))


def board(view: DuetView, table: DuetTable) -> Iterator[Part]:
    if table.clue:
        yield Text(screens.running_clue(view, table.clue))
    tappable = {card for side in awaited_sides(table) for card in open_to(table, side) if table.phase != "clue"}
    yield screens.grid([_card(view, card, number in tappable) for number, card in enumerate(table.cards)])
    if any(card.missed_by and not card.found for card in table.cards):
        yield Text(view.say("✕A: Side A may not guess it again.", "✕A：Aサイドはもう回答できないカードです。"), "note")
    yield from screens.suggestions(view, table)
    yield Choices(list(screens.clue_or_pass(view, table)))
    yield Text(view.say(f"Agents left: {table.agents_left}", f"残りのエージェント：{table.agents_left}人"))
    for side, name in SIDES.items():
        done = view.say(" (its agents are all found)", "（キーの9人は発見済み）") if table.sides[side].done else ""
        players = view.listed(view.names[player] for player in table.sides[side].players)
        yield Text(name.say(view.language) + done + view.say(": ", "：") + players)
        yield from screens.past_clues(view, [clue for clue in table.clues if clue.side == side])


def reveal(view: DuetView, table: DuetTable, hidden: DuetReveal) -> Iterator[Part]:
    for side, key in zip(SIDES, (hidden.keys.a, hidden.keys.b), strict=True):
        name, who = SIDES[side].say(view.language), view.who(*table.sides[side].players)
        yield Text(view.say(f"{name}'s key ({who})", f"{name}のキー（{who}）"))
        yield _key(view, table, key, fade_covered=False)


def secret(view: DuetView, table: DuetTable, player: PlayerId, own: DuetKey) -> Iterator[Part]:
    name = SIDES[side_of(table, player)].say(view.language)
    yield Text(view.say(f"Your key ({name})", f"あなたのキー（{name}）"), "lead")
    yield _key(view, table, own.key, fade_covered=True)
    left = [(card.word, identity) for card, identity in zip(table.cards, own.key, strict=True) if not card.found]
    for wanted, label in (
        ("agent", view.say("Give clues for: ", "ヒントで当ててもらう：")),
        ("assassin", view.say("Keep them away from: ", "相手に選ばせない（暗殺者）：")),
    ):
        yield Text(label + (view.listed(word for word, identity in left if identity == wanted) or "–"))


def _card(view: DuetView, card: DuetCard, tappable: bool) -> Tile:
    if card.found:
        return _face(view, card, "agent")
    barred = "✕" + "".join(card.missed_by).upper() if card.missed_by else ""
    tone: Tone = "sand" if len(card.missed_by) == len(SIDES) else "plain"
    return Tile(card.word, tone, barred, sends=view.sends(GUESS, card.word) if tappable else None)


def _face(view: DuetView, card: DuetCard, identity: Identity) -> Tile:
    tone, caption = FACES[identity]
    return Tile(card.word, tone, caption.say(view.language))


def _key(view: DuetView, table: DuetTable, key: Key, *, fade_covered: bool) -> Grid:
    tiles = [
        screens.on_key(_face(view, card, identity), covered=card.found, fade_covered=fade_covered)
        for card, identity in zip(table.cards, key, strict=True)
    ]
    return screens.grid(tiles)


SCRIPT = Script(
    aliases=("デュエット",),
    commands=(SIT, WORDS, CLUE, GUESS, PASS),
    lobby=lobby,
    seat=lambda seat: SIDES[seat.side],
    heading=heading,
    board=board,
    turns=lambda table: table.turns_left,
    tone=lambda outcome: "green" if outcome.winners else "black",
    reveal=reveal,
    secret=secret,
)
