"""Time Bomb in a chat."""

from collections.abc import Iterator
from re import Match as Found

from chalicelib.games.timebomb.actions import NOT_FACE_DOWN
from chalicelib.games.timebomb.events import OTA, ROLES, WIRES, Role, Wire, claim_text, ota_san
from chalicelib.games.timebomb.rules import ROUNDS
from chalicelib.games.timebomb.view import TimeBombReveal, TimeBombSecret, TimeBombTable
from chalicelib.sdk import Phrase, PlayerId
from chalicelib.sdk.chat import (
    Body,
    ChatView,
    Command,
    Grid,
    Heading,
    Part,
    Row,
    Script,
    Text,
    Tile,
    Tone,
    Variant,
    called,
    in_play,
    named,
)

TimeBombView = ChatView[TimeBombTable]

WITH_BOOM = Phrase("boom", "・ボムあり")
_BOOM = "boom|bomb|ボム|ぼむ|爆弾|💣"


def seat_names(view: TimeBombView) -> dict[PlayerId, str]:
    """The players' names, and at a table of two Ota-san's, which gives way to a player of that name."""
    if view.table is None or OTA not in view.table.hands:
        return dict(view.names)
    return {**view.names, OTA: ota_san(view.names).say(view.language)}


def _target(view: TimeBombView, name: str) -> PlayerId:
    names = seat_names(view)
    means_ota = any(called(name, {OTA: other}, whole=True) for other in (OTA, *ota_san({})))
    if OTA in names and means_ota and not called(name, names, whole=True):
        return OTA
    return named(name, names)


def _cut(view: TimeBombView, found: Found[str]) -> Body:
    if (wire := int(found["wire"])) == 0:
        raise NOT_FACE_DOWN()
    return {"type": "cut", "target": _target(view, found["name"]), "card": wire - 1}


CUT = Command(
    verb=Phrase("cut", "切る"),
    aliases=("きる", "切ります", "きります", "カット"),
    takes="(?P<name>.+?)(?:'s)?(?: ?の ?|[、,]? (?:wire )?#?|(?<![ -~])|(?<=[a-z])(?=[0-9]))(?P<wire>[0-9]{1,2})(?:番目?|ばん|本目|枚目)?",
    sentence="{}の{}番を切る",
    read=_cut,
    due=lambda view, player: view.in_play and player in view.waiting_for,
    does=Phrase("cut that player's third wire", "その人の3番の導線を切る"),
    example=Phrase("aki 3", "あき 3"),
    helps=in_play,
)
CLAIM = Command(
    verb=Phrase("claim", "宣言"),
    aliases=("せんげん", "宣言します"),
    takes=(
        "(?:解除 ?)?(?P<defuse>[0-9]{1,2})(?:[本枚個つ]| defuses?)?[ 、,・と+]*(?:(?:and|with) (?:the |a )?)?"
        f"(?:(?P<boom>{_BOOM})(?: ?(?:あり|有り?|1[本枚個つ]?))?|(?:{_BOOM}) ?(?:なし|無し)|no (?:{_BOOM}))?"
    ),
    sentence="解除{}枚{}と宣言",
    read=lambda view, found: {"type": "claim", "defuse": int(found["defuse"]), "boom": bool(found["boom"])},
    due=lambda view, player: view.table is not None and not view.over and player not in view.table.claims,
    does=Phrase(
        "say how many defuse wires you have, and add boom if you have it", "解除の枚数を宣言（ボムがあれば「ボム」も）"
    ),
    example=Phrase("1 boom", "1 ボム"),
    helps=in_play,
)

COMMANDS = (CUT, CLAIM)
VARIANTS = (Variant(Phrase("spy", "スパイ"), "spy", True, ("with the spy", "スパイ入り", "スパイあり")),)
AIMS: dict[Role, Phrase] = {
    "police": Phrase("You win when every defuse wire is cut.", "解除の導線をすべて切れば勝ちです。"),
    "bomber": Phrase(
        "Get BOOM cut, or keep them from defusing in time.", "BOOMを切らせるか、解除を最後まで邪魔しましょう。"
    ),
    "spy": Phrase("You win alone if four rounds run out.", "4ラウンドで決着しなければ、あなたのひとり勝ちです。"),
}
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
        label += f" 💬 {claim_text(claim.defuse, claim.boom).say(view.language)}"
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
