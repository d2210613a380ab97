"""Time Bomb in words: its pieces, events, endings and rules."""

from collections.abc import Mapping
from functools import lru_cache

from chalicelib.games.timebomb import events, public
from chalicelib.games.timebomb.events import Role, Wire
from chalicelib.games.timebomb.rules import OTA
from chalicelib.games.timebomb.view import StandingClaim, TimeBombTable
from chalicelib.sdk.models import PlayerId
from chalicelib.sdk.phrases import Phrase, polite
from chalicelib.sdk.typed_text import fold
from chalicelib.sdk.wording import CLOCK, Ending, Label, Paragraph, Witness, Wording

ROLES: dict[Role, Phrase] = {
    "police": Phrase("Time Police", "タイムポリス"),
    "bomber": Phrase("Bomber", "ボマー団"),
    "spy": Phrase("Spy", "スパイ"),
}
WIRES: dict[Wire, Phrase] = {
    "defuse": Phrase("Defuse", "解除"),
    "boom": Phrase("BOOM", "BOOM"),
    "silence": Phrase("Silence", "し～ん"),
}
AIMS: dict[Role, Phrase] = {
    "police": Phrase("You win when every defuse wire is cut.", "解除の導線をすべて切れば勝ちです。"),
    "bomber": Phrase(
        "Get BOOM cut, or keep them from defusing in time.", "BOOMを切らせるか、解除を最後まで邪魔しましょう。"
    ),
    "spy": Phrase("You win alone if four rounds run out.", "4ラウンドで決着しなければ、あなたのひとり勝ちです。"),
}
_WINS: dict[Role, Phrase] = {
    "police": Phrase("The Time Police win", "タイムポリスの勝ち"),
    "bomber": Phrase("The Bombers win", "ボマー団の勝ち"),
    "spy": Phrase("The Spy wins", "スパイの勝ち"),
}
_REASONS: dict[events.Ending, Phrase] = {
    "defused": Phrase("The bomb was defused.", "爆弾の解除に成功しました。"),
    "boom": Phrase("The bomb went off.", "爆弾が爆発しました。"),
    "timeout": Phrase(
        "The last round ended with the bomb still ticking.", "解除が最終ラウンドに間に合いませんでした。"
    ),
}


def ota_san(names: Mapping[PlayerId, str]) -> Phrase:
    """The third seat's name, which gives way to a player who would be called the same."""
    return _ota_san_beside(frozenset(names.values()))


@lru_cache(maxsize=16)  # Otherwise each of his cuts would fold every name again.
def _ota_san_beside(names: frozenset[str]) -> Phrase:
    taken = {fold(form) for name in names for form in polite(name)}
    name = Phrase("Ota-san", "オオタさん")
    while taken & set(map(fold, name)):
        name = Phrase(f"🤖{name.en}", f"🤖{name.ja}")
    return name


def claim_text(claim: StandingClaim | public.Claimed) -> Phrase:
    boom = Phrase(" and BOOM", "・BOOMあり") if claim.boom else ""
    return Phrase("{count} defuse{boom}", "解除{count}枚{boom}").fill(count=claim.defuse, boom=boom)


def tell(event: public.TimeBombPublicEvent, witness: Witness[TimeBombTable]) -> Phrase:
    def who(seat: PlayerId) -> Phrase:
        return ota_san(witness.names) if seat == OTA else witness.who(seat)

    match event:
        case public.RolesDealt():
            return Phrase("The roles were dealt.", "役職が配られました。")
        case public.WiresDealt():
            said = Phrase(
                "Round {round} began, with {size} new wires each.",
                "ラウンド{round}、導線が{size}枚ずつ配られました。",
            )
            return said.fill(round=event.round, size=event.hand_size)
        case public.WireCut():
            said = Phrase(
                "{by} cut {target}'s wire {card}: {wire}.", "{by}が{target}の{card}番を切ると「{wire}」でした。"
            )
            if witness.timed_out:
                said = Phrase(
                    "{by} ran out of time, so {target}'s wire {card} was cut at random: {wire}.",
                    "{by}が時間切れのため、ランダムに{target}の{card}番を切ると「{wire}」でした。",
                )
            return said.fill(by=who(event.by), target=who(event.target), card=event.card + 1, wire=WIRES[event.wire])
        case public.Claimed():
            said = Phrase("{who} claims {claim}.", "{who}が「{claim}」と宣言しました。")
            return said.fill(who=who(event.player), claim=claim_text(event))
        case public.TimeBombFinished(outcome=outcome):
            return Ending(_WINS[outcome.winner], _REASONS[outcome.reason]).sentence


def ending(outcome: public.TimeBombOutcome, table: TimeBombTable) -> Ending:
    reason = _REASONS[outcome.reason]
    if not outcome.winners:
        nobody = Phrase(
            "{why} No player had that role, so nobody wins.", "{why}その役職のプレイヤーがいないため、勝者はいません。"
        )
        reason = nobody.fill(why=reason)
    return Ending(_WINS[outcome.winner], reason)


WORDING = Wording(
    title=Phrase("Time Bomb", "タイムボム"),
    pitch=Phrase(
        "Cut each other's wires to defuse the bomb. Some of you want it to go off.",
        "おたがいの導線を切って爆弾を解除。ただし、爆発させたい人がまぎれています。",
    ),
    rules=[
        Paragraph(
            "Your role is secret. The Time Police win when every Defuse wire is cut, and the Bombers when BOOM is.",
            "役職はひみつです。「解除」をすべて切ればタイムポリスの勝ち、「BOOM」を切ればボマー団の勝ちです。",
        ),
        Paragraph(
            "There is one Defuse for each seat, and just one BOOM. All the other wires are Silence, which does nothing.",
            "「解除」は席の数と同じ枚数、「BOOM」は1枚だけ。残りは、切っても何も起きない「し～ん」です。",
        ),
        Paragraph(
            "You know which wires you hold, but not where they lie. Claim what you have, or lie.",
            "自分の導線は、中身はわかっても並び順はわかりません。中身を宣言しましょう。ウソでもかまいません。",
        ),
        Paragraph(
            "Whoever has the nipper cuts a wire of somebody else, who then takes the nipper.",
            "ニッパーを持つ人が、ほかの人の導線を1枚切ります。次は、切られた人の番です。",
        ),
        Paragraph(
            "After as many cuts as there are seats, the other wires are shuffled and dealt again. Look again, and claim again.",
            "席の数だけ切ったら、残りをまぜて配り直します。新しい導線を見て、もう一度宣言しましょう。",
        ),
        Paragraph(
            "If four rounds end with the bomb still ticking, the Bombers win.",
            "4ラウンドで解除できなければ、ボマー団の勝ちです。",
            {"spy": [False]},
        ),
        Paragraph(
            "If four rounds end with the bomb still ticking, the Spy wins alone. The Bombers win that way only if nobody is the Spy.",
            "4ラウンドで決着しなければ、スパイのひとり勝ちです。スパイがだれにも配られていないときだけ、ボマー団の勝ちになります。",
            {"spy": [True]},
        ),
        Paragraph(
            "Role cards that are left over stay unseen, so you may not know how many Bombers there are.",
            "余った役職カードは最後まで伏せたままです。ボマー団が何人いるか、わからないこともあります。",
        ),
        Paragraph(
            "With two players, Ota-san takes a third seat and cuts at random.",
            "2人のときは「オオタさん」が3つめの席に入り、ランダムに切ります。",
            {"players": [1, 2]},
        ),
    ],
    options={
        "turn_seconds": CLOCK,
        "spy": Label(
            Phrase("Add the Spy", "スパイを入れる"),
            Phrase(
                "Wins alone if four rounds run out. Needs four players.",
                "4ラウンドで決着しなければ、ひとり勝ちする役職です。4人から。",
            ),
        ),
    },
    tell=tell,
    ending=ending,
)
