"""What a Time Bomb player may type in a chat."""

from re import Match as Found

from chalicelib.games.timebomb import refusals
from chalicelib.games.timebomb.rules import OTA
from chalicelib.games.timebomb.text import ota_san
from chalicelib.games.timebomb.view import TimeBombTable
from chalicelib.sdk.chat.command import Body, Command, in_play
from chalicelib.sdk.chat.script import Variant
from chalicelib.sdk.chat.talk import called, named
from chalicelib.sdk.chat.view import ChatView
from chalicelib.sdk.models import PlayerId
from chalicelib.sdk.phrases import Phrase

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
        raise refusals.NOT_FACE_DOWN()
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
