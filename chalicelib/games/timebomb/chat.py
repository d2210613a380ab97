"""What a Time Bomb player may type in a chat."""

from re import Match as Found

from chalicelib.games.timebomb.actions import NOT_FACE_DOWN, Claim, Cut
from chalicelib.games.timebomb.events import OTA, ota_san
from chalicelib.games.timebomb.screen import seat_names
from chalicelib.games.timebomb.view import TimeBombTable
from chalicelib.sdk import Phrase, PlayerId
from chalicelib.sdk.chat import Body, ChatView, Command, Cues, Script, Variant, in_play
from chalicelib.sdk.chat.typed import called, named
from chalicelib.sdk.screens import Entry, Grid, Row, Tile

TimeBombView = ChatView[TimeBombTable]

WITH_BOOM = Phrase("boom", "・BOOMあり")
_BOOM = "boom|bomb|ボム|ぼむ|爆弾|💣"
_OWN_WIRES = "(?P<argument>解除.+?)(?:だけ)?(?:ある|あります|[持も]って(?:る|ます))?[よわで]?|.+ defuses?.*"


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


def _write_cut(view: TimeBombView, cut: Entry) -> tuple[str, int]:
    """The name has its さん, unless somebody else is called just that."""
    names = seat_names(view)
    name = names[cut["target"]]
    return view.polite(name) if called(view.polite(name), names) == cut["target"] else name, cut["card"] + 1


def _claim(view: TimeBombView, found: Found[str]) -> Body:
    defuse = int(found["defuse"]) if found["defuse"].isdecimal() else 0
    return {"type": "claim", "defuse": defuse, "boom": bool(found["boom"])}


def _claims(view: TimeBombView) -> Grid:
    assert view.table is not None
    counts, boom = range(len(view.table.hands[view.table.nipper]) + 1), view.read(WITH_BOOM)
    plain = [Tile(f"💬{count}", faded=True, action=view.sends(CLAIM, count, "")) for count in counts]
    with_boom = [Tile(f"💬{count}+💣", faded=True, action=view.sends(CLAIM, count, boom)) for count in counts[:-1]]
    return Grid(
        [
            Row(
                plain,
                view.say("Claim your face-down defuse wires (you may lie)", "宣言：伏せてある解除の枚数（ウソもOK）"),
            ),
            Row(with_boom, view.say("With BOOM", "BOOMも持っているとき")),
        ]
    )


CUT = Command(
    verb=Phrase("cut", "切る"),
    aliases=("きる", "カット"),
    takes="(?P<name>.+?)(?:'s)?(?: ?の ?|[、,]? (?:wire )?#?|(?<![ -~])|(?<=[a-z])(?=[0-9]))(?P<wire>[0-9]{1,2})(?:番目?|ばん|本目|枚目)?",
    sentence="{}の{}番を切る",
    action=Cut,
    read=_cut,
    write=_write_cut,
    due=lambda view, player: view.in_play and player in view.waiting_for,
    does=Phrase("cut that player's third wire", "その人の3番の導線を切る"),
    example=Phrase("aki 3", "あき 3"),
    helps=in_play,
)
CLAIM = Command(
    verb=Phrase("claim", "宣言"),
    aliases=("せんげん", "宣言します"),
    takes=(
        "(?:解除[ は×]?)?(?P<defuse>[0-9]{1,2}|なし|無し|ない)(?:[本枚個つ]| defuses?)?[ 、,・と+]*(?:(?:and|with) (?:the |a )?)?"
        f"(?:(?P<boom>{_BOOM})(?: ?(?:あり|有り?|1[本枚個つ]?))?|(?:{_BOOM}) ?(?:なし|無し)|no (?:{_BOOM}))?"
    ),
    sentence="解除{}枚{}と宣言",
    action=Claim,
    choices=_claims,
    read=_claim,
    write=lambda view, claim: (claim["defuse"], view.read(WITH_BOOM) if claim["boom"] else ""),
    cues=Cues(lambda view, sender: view.in_play and bool(sender), plain=_OWN_WIRES, has_arguments=True),
    due=lambda view, player: view.table is not None and not view.over and player not in view.table.claims,
    does=Phrase(
        "say how many defuse wires you have face down, and add boom if you have it",
        "伏せてある解除の枚数を宣言（BOOMがあれば「BOOM」も）",
    ),
    example=Phrase("1 boom", "1 BOOM"),
    helps=in_play,
)


SCRIPT = Script(
    variants=[Variant(Phrase("spy", "スパイ"), "spy", True, ("with the spy", "スパイ入り", "スパイあり"))],
    commands=[CUT, CLAIM],
    turns=lambda table: len(table.cuts),
    computer_waits=Phrase(
        "{who} has the nipper, and cuts once everybody has claimed. Claim, or tap Go.",
        "{who}の番ですが、みんなの宣言を待っています。💬で宣言するか、「進めて」を押してください。",
    ),
    brief=("claimed",),
    computers_for_one=3,
)
