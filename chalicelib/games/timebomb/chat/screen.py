"""Time Bomb in a chat."""

from collections.abc import Iterator

from chalicelib.games.timebomb.chat.commands import CLAIM, COMMANDS, CUT, VARIANTS, WITH_BOOM, TimeBombView, seat_names
from chalicelib.games.timebomb.events import Role, Wire
from chalicelib.games.timebomb.rules import ROUNDS
from chalicelib.games.timebomb.text import AIMS, ROLES, WIRES, claim_text
from chalicelib.games.timebomb.view import TimeBombReveal, TimeBombSecret, TimeBombTable
from chalicelib.sdk.chat.screen import Grid, Part, Row, Text, Tile, Tone
from chalicelib.sdk.chat.script import Heading, Script
from chalicelib.sdk.chat.talk import called
from chalicelib.sdk.models import PlayerId
from chalicelib.sdk.phrases import Phrase

TONES: dict[Role | Wire, Tone] = {
    "police": "blue",
    "bomber": "red",
    "spy": "black",
    "defuse": "green",
    "boom": "red",
    "silence": "sand",
}


def heading(view: TimeBombView, table: TimeBombTable) -> Heading:
    who = _who(view, table.nipper)
    return Heading(
        view.say(f"Round {table.round} of {ROUNDS}", f"ラウンド {table.round}/{ROUNDS}"),
        "plain",
        view.say(f"{who} has the nipper. Tap a wire to cut it.", f"{who}の番です。切る導線をタップしてください。"),
    )


def board(view: TimeBombView, table: TimeBombTable) -> Iterator[Part]:
    yield Text(
        view.say(
            f"Defused {table.defused}/{table.to_defuse} · Cuts left this round: {table.cuts_left}",
            f"解除 {table.defused}/{table.to_defuse}・このラウンドはあと{table.cuts_left}回",
        )
    )
    yield Grid([_hand(view, table, seat, name) for seat, name in seat_names(view).items() if seat in table.hands])
    yield _claims(view, table)
    pool = (
        f"{name.say(view.language)} ×{count}" for role, name in ROLES.items() if (count := dict(table.role_pool)[role])
    )
    yield Text(view.say("Roles were dealt from: ", "役職カードの内訳：") + view.listed(pool), "note")


def reveal(view: TimeBombView, table: TimeBombTable, hidden: TimeBombReveal) -> Iterator[Part]:
    names, cut = seat_names(view), view.say("cut", "切った")
    yield Grid(
        [
            Row(
                [
                    _wire(view, wire)._replace(caption=cut if seen else "", faded=not seen)
                    for wire, seen in zip(hidden.hands[seat], table.hands[seat], strict=True)
                ],
                f"{names[seat]} — {ROLES[role].say(view.language)}",
            )
            for seat, role in hidden.roles.items()
        ]
    )
    if hidden.unused_roles:
        unused = view.listed(ROLES[role].say(view.language) for role in hidden.unused_roles)
        yield Text(view.say("Not dealt: ", "配られなかった役職：") + unused, "note")


def secret(view: TimeBombView, table: TimeBombTable, player: PlayerId, own: TimeBombSecret) -> Iterator[Part]:
    yield Grid(
        [Row([Tile(ROLES[own.role].say(view.language), TONES[own.role])], view.say("Your role", "あなたの役職"))]
    )
    yield Text(AIMS[own.role].say(view.language))
    counts = dict(own.hand)
    held = [
        Tile(f"{name.say(view.language)} ×{counts[wire]}", TONES[wire], faded=not counts[wire])
        for wire, name in WIRES.items()
    ]
    yield Grid([Row(held, view.say(f"Your wires in round {table.round}", f"ラウンド{table.round}の手札"))])
    yield Text(
        view.say("Not even you know which lies where.", "どれが何番にあるかは、あなたにも分かりません。"), "note"
    )


def _hand(view: TimeBombView, table: TimeBombTable, seat: PlayerId, name: str) -> Row:
    holds_nipper = seat == table.nipper
    label = name + view.say(" ✂️ nipper", " ✂️ニッパー") if holds_nipper else name
    if claim := table.claims.get(seat):
        label += f" 💬 {claim_text(claim).say(view.language)}"
    # Not if somebody else is called just that, さん and all.
    spoken = name if called(view.polite(name), seat_names(view)) != seat else view.polite(name)
    tiles = [
        _wire(view, wire)
        if wire
        else Tile(str(number), sends=None if holds_nipper else view.sends(CUT, spoken, number))
        for number, wire in enumerate(table.hands[seat], 1)
    ]
    return Row(tiles, label)


def _claims(view: TimeBombView, table: TimeBombTable) -> Grid:
    counts, boom = range(len(table.hands[table.nipper]) + 1), WITH_BOOM.say(view.language)
    return Grid(
        [
            Row(
                [Tile(f"💬{count}", faded=True, sends=view.sends(CLAIM, count, "")) for count in counts],
                view.say("Claim your defuse wires (you may lie)", "宣言：解除の枚数（ウソもOK）"),
            ),
            Row([Tile(f"💬{count}+💣", faded=True, sends=view.sends(CLAIM, count, boom)) for count in counts[:-1]]),
        ]
    )


def _wire(view: TimeBombView, wire: Wire) -> Tile:
    return Tile(WIRES[wire].say(view.language), TONES[wire])


def _who(view: TimeBombView, seat: PlayerId) -> str:
    return view.polite(seat_names(view)[seat])


SCRIPT = Script(
    variants=VARIANTS,
    commands=COMMANDS,
    heading=heading,
    board=board,
    turns=lambda table: len(table.cuts),
    computer_waits=Phrase(
        "{who} has the nipper, and cuts once everybody has claimed. Claim, or tap Go.",
        "{who}の番です。全員が宣言すると切ります。待たせないときは「進めて」を押してください。",
    ),
    brief=("claimed",),
    tone=lambda outcome: TONES[outcome.winner],
    reveal=reveal,
    secret=secret,
)
