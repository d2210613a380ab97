"""Duet on a screen."""

from collections.abc import Iterator
from dataclasses import replace

from chalicelib.games.duet.events import SIDES, Identity, Key
from chalicelib.games.duet.view import DuetCard, DuetReveal, DuetTable, fatal_guess, side_of
from chalicelib.sdk import Buttons, Grid, Part, Phrase, PlayerId, Screen, Text, Tile, Tone, Viewer
from chalicelib.wordgames import screens
from chalicelib.wordgames.actions import Guess

View = Viewer[DuetTable]

FACES: dict[Identity, tuple[Tone, Phrase]] = {
    "agent": ("green", Phrase("Agent", "エージェント")),
    "bystander": ("sand", Phrase("Bystander", "一般市民")),
    "assassin": ("black", Phrase("Assassin", "暗殺者")),
}


def screen(view: View) -> Screen:
    table, own = view.table, _own(view, view.you, view.secret.key) if view.you and view.secret else ()
    parts = _revealed(view, view.reveal) if view.reveal else [*_board(view), *own]
    lost = not view.outcome.winners if view.outcome else table.phase == "sudden_death"
    title = view.say(f"Turns left: {table.turns_left}", f"残り{table.turns_left}ターン")
    call = screens.call_to_guess(view)
    if table.phase == "sudden_death":
        title = view.say("Sudden death", "サドンデス")
        call += view.say(" Any miss loses.", "1回でも外すと任務失敗です。")
    elif table.phase == "clue":
        either = "" if table.giver else view.say("Either side may start. ", "最初はどちらのサイドからでもOKです。")
        call = either + screens.call_to_clue(view)
    return Screen(title, parts, call, "black" if lost else "green")


def _board(view: View) -> Iterator[Part]:
    table = view.table
    if table.clue:
        yield Text(screens.running_clue(view, table.clue))
    yield screens.grid([_card(view, number, card) for number, card in enumerate(table.cards)])
    for side in sorted({side for card in table.cards if not card.found for side in card.missed_by}):
        mark, name = f"✕{side.upper()}", view.read(SIDES[side])
        yield Text(
            view.say(
                f"{mark}: {name} missed here, and may not guess it again.",
                f"{mark}：{name}が間違えたカードです。{name}はもう選べません。",
            ),
            "note",
        )
    yield from screens.suggestions(view)
    yield Buttons(screens.clue_and_pass(view))
    yield Text(view.say(f"Agents left: {table.agents_left}", f"残りのエージェント：{table.agents_left}人"))
    for side in SIDES:
        done = view.say(" (its agents are all found)", "（キーの9人は発見済み）") if table.sides[side].done else ""
        players = view.listed(view.names[player] for player in table.sides[side].players)
        yield Text(view.read(SIDES[side]) + done + view.say(": ", "：") + players)
        yield from screens.past_clues(view, [clue for clue in table.clues if clue.side == side])


def _own(view: View, player: PlayerId, key: Key) -> Iterator[Part]:
    name = view.read(SIDES[side_of(view.table, player)])
    yield Text(
        view.say(f"Your key (only {name} sees it)", f"あなたのキー（{name}だけに見える正解表）"), "lead", private=True
    )
    yield _key(view, key, private=True)
    left = [(card.word, identity) for card, identity in zip(view.table.cards, key, strict=True) if not card.found]
    for wanted, label in (
        ("agent", view.say("Give clues for: ", "ヒントで当ててもらう（エージェント）：")),
        ("assassin", view.say("Keep them away from: ", "相手に選ばせない（暗殺者）：")),
    ):
        yield Text(label + (view.listed(word for word, identity in left if identity == wanted) or "–"), private=True)


def _revealed(view: View, hidden: DuetReveal) -> Iterator[Part]:
    """A guess is judged by the other side's key, so the fatal one is marked there."""
    fatal = fatal_guess(view.table)
    for side, key in zip(SIDES, (hidden.keys.a, hidden.keys.b), strict=True):
        name, who = view.read(SIDES[side]), view.who(*view.table.sides[side].players)
        yield Text(view.say(f"{name}'s key ({who})", f"{name}のキー（{who}）"))
        yield _key(view, key, private=False, fatal=fatal.card if fatal and fatal.side != side else None)
    if any(card.found for card in view.table.cards):
        yield Text(view.say("✓: found as an agent of either key.", "✓：どちらかのキーで正解したカード"), "note")
    if fatal:
        yield Text(view.say("💥: the guess that lost the match.", "💥：任務失敗になったカード"), "note")


def _card(view: View, number: int, card: DuetCard) -> Tile:
    if card.found:
        return _face(view, card, "agent")
    barred = "✕" + "".join(card.missed_by).upper() if card.missed_by else ""
    tone: Tone = "sand" if len(card.missed_by) == len(SIDES) else "plain"
    return Tile(card.word, tone, barred, action=view.offer(Guess(card=number)))


def _face(view: View, card: DuetCard, identity: Identity) -> Tile:
    tone, caption = FACES[identity]
    return Tile(card.word, tone, view.read(caption))


def _key(view: View, key: Key, *, private: bool, fatal: int | None = None) -> Grid:
    tiles = [
        screens.on_key(_face(view, card, identity), covered=card.found, fade_covered=private)
        for card, identity in zip(view.table.cards, key, strict=True)
    ]
    if fatal is not None:
        tiles[fatal] = replace(tiles[fatal], caption=f"💥{tiles[fatal].caption}", faded=False)
    return screens.grid(tiles, private=private)
