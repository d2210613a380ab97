"""Time Bomb on a screen."""

from collections.abc import Iterator

from chalicelib.games.timebomb.actions import Claim, Cut
from chalicelib.games.timebomb.events import OTA, ROLES, WIRES, Role, Wire, claim_text, ota_san
from chalicelib.games.timebomb.rules import ROUNDS
from chalicelib.games.timebomb.view import TimeBombReveal, TimeBombSecret, TimeBombTable
from chalicelib.sdk import Button, Buttons, Grid, Part, PlayerId, Row, Screen, Text, Tile, Tone, Viewer

View = Viewer[TimeBombTable]

TONES: dict[Role | Wire, Tone] = {
    "police": "blue",
    "bomber": "red",
    "spy": "black",
    "defuse": "green",
    "boom": "red",
    "silence": "sand",
}


def screen(view: View) -> Screen:
    table, who = view.table, view.polite(seat_names(view)[view.table.nipper])
    return Screen(
        view.say(f"Round {table.round} of {ROUNDS}", f"ラウンド {table.round}/{ROUNDS}"),
        _revealed(view, view.reveal)
        if view.reveal
        else [*_board(view), *(_own(view, view.secret) if view.secret else ())],
        view.say(f"{who} has the nipper. Tap a wire to cut it.", f"{who}の番です。切る導線をタップしてください。"),
        TONES[view.outcome.winner] if view.outcome else "plain",
    )


def seat_names(view: Viewer[TimeBombTable | None]) -> dict[PlayerId, str]:
    """The players' names, and at a table of two Ota-san's."""
    if view.table is None or OTA not in view.table.hands:
        return dict(view.names)
    return {**view.names, OTA: view.read(ota_san(view.names))}


def _board(view: View) -> Iterator[Part]:
    table = view.table
    yield Text(
        view.say(
            f"Defused {table.defused}/{table.to_defuse} · Cuts left this round: {table.cuts_left}",
            f"解除 {table.defused}/{table.to_defuse}・このラウンドはあと{table.cuts_left}回",
        )
    )
    yield Grid([_hand(view, seat, name) for seat, name in seat_names(view).items() if seat in table.hands])
    labels = {
        "defuse": view.say("Defuse wires still face down", "伏せてある解除の枚数"),
        "boom": view.say("I have BOOM", "BOOMあり"),
    }
    yield Buttons([Button(view.say("Claim", "宣言する"), view.offer(Claim), labels=labels)])
    pool = (f"{view.read(name)} ×{count}" for role, name in ROLES.items() if (count := dict(table.role_pool)[role]))
    spare = sum(dict(table.role_pool).values()) - len(table.hands)
    unused = view.say(f" ({spare} not dealt)", f"（うち{spare}枚は配られません）") if spare else ""
    yield Text(view.say("Roles were dealt from: ", "役職カードの内訳：") + view.listed(pool) + unused, "note")


def _hand(view: View, seat: PlayerId, name: str) -> Row:
    label = name + view.say(" ✂️ nipper", " ✂️ニッパー") if seat == view.table.nipper else name
    if claim := view.table.claims.get(seat):
        label += f" 💬 {view.read(claim_text(claim.defuse, claim.boom))}"
        label += (
            view.say(" (claimed before the cut)", "（切られる前の宣言）") if seat in view.table.outdated_claims else ""
        )
    tiles = [
        _wire(view, wire) if wire else Tile(str(card + 1), action=view.offer(Cut(target=seat, card=card)))
        for card, wire in enumerate(view.table.hands[seat])
    ]
    return Row(tiles, label)


def _own(view: View, own: TimeBombSecret) -> Iterator[Part]:
    role, counts, number = Tile(view.read(ROLES[own.role]), TONES[own.role]), dict(own.hand), view.table.round
    yield Grid([Row([role], view.say("Your role", "あなたの役職"))], private=True)
    held = [Tile(f"{view.read(WIRES[wire])} ×{counts[wire]}", TONES[wire], faded=not counts[wire]) for wire in WIRES]
    yield Grid([Row(held, view.say(f"Your wires in round {number}", f"ラウンド{number}の手札"))], private=True)
    unknown = view.say("Not even you know which lies where.", "どれが何番にあるかは、あなたにも分かりません。")
    yield Text(unknown, "note", private=True)


def _revealed(view: View, hidden: TimeBombReveal) -> Iterator[Part]:
    def hand(seat: PlayerId) -> list[Tile]:
        wires = zip(hidden.hands[seat], view.table.hands[seat], strict=True)
        return [_wire(view, wire, view.say("cut", "切った") if cut else "", faded=not cut) for wire, cut in wires]

    names = seat_names(view)
    yield Grid([Row(hand(seat), f"{names[seat]} — {view.read(ROLES[role])}") for seat, role in hidden.roles.items()])
    if unused := view.listed(view.read(ROLES[role]) for role in hidden.unused_roles):
        yield Text(view.say("Not dealt: ", "配られなかった役職：") + unused, "note")


def _wire(view: View, wire: Wire, caption: str = "", *, faded: bool = False) -> Tile:
    return Tile(view.read(WIRES[wire]), TONES[wire], caption, faded)
