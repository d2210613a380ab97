"""Time Bomb (タイムボム): hidden teams cut wires to defuse a bomb, or to set it off."""

from chalicelib.games.timebomb import actions, events, rules, state, view
from chalicelib.sdk import Briefing, Game, Paragraph, Phrase, on_first_use
from chalicelib.sdk.game import lazily

RULEBOOK = [
    Paragraph(
        "Your role is secret. The Time Police win when every Defuse wire is cut, and the Bombers when BOOM is.",
        "役職はひみつです。「解除」をすべて切ればタイムポリスの勝ち、「BOOM」を切ればボマー団の勝ちです。",
    ),
    Paragraph(
        "There is one Defuse for each seat, and just one BOOM. All the other wires are Silence, which does nothing.",
        "「解除」は席の数と同じ枚数、「BOOM」は1枚だけ。残りは、切っても何も起きない「し～ん」です。",
    ),
    Paragraph(
        "You know which wires you hold, but not where they lie. Claim what is still face down, or lie.",
        "自分の導線は、中身はわかっても並び順はわかりません。まだ切られていない導線の中身を宣言しましょう。ウソでもかまいません。",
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
]

_DEFUSED = Phrase("Every Defuse wire is cut.", "「解除」がすべて切られる。")
_BOOM_OR_TIME = Phrase("BOOM is cut, or four rounds run out.", "「BOOM」が切られるか、4ラウンドが終わる。")
_MISLEAD = Phrase(
    "Claim how many Defuse wires you hold. Lie if it helps, and pass for the Time Police.",
    "手札の「解除」の枚数を宣言します。ウソもまぜて、タイムポリスのふりをしましょう。",
)
BRIEFINGS = [
    Briefing(
        events.ROLES["police"],
        _DEFUSED,
        _BOOM_OR_TIME,
        Phrase(
            "Claim how many Defuse wires you hold. On your turn, cut a wire of somebody you believe.",
            "手札の「解除」の枚数を宣言します。自分の番では、信じられる人の導線を切りましょう。",
        ),
        {"role": ["police"]},
    ),
    Briefing(events.ROLES["bomber"], _BOOM_OR_TIME, _DEFUSED, _MISLEAD, {"role": ["bomber"], "spy": [False]}),
    Briefing(
        events.ROLES["bomber"],
        Phrase(
            "BOOM is cut. Running out the four rounds wins only if nobody is the Spy.",
            "「BOOM」が切られる。4ラウンドが終わって勝てるのは、スパイがいないときだけ。",
        ),
        Phrase("Every Defuse wire is cut, or the Spy wins.", "「解除」がすべて切られるか、スパイが勝つ。"),
        _MISLEAD,
        {"role": ["bomber"]},
    ),
    Briefing(
        events.ROLES["spy"],
        Phrase("Four rounds run out. You then win alone.", "決着しないまま4ラウンドが終わる（ひとり勝ち）。"),
        Phrase("BOOM is cut, or every Defuse wire is.", "「BOOM」が切られるか、「解除」がすべて切られる。"),
        _MISLEAD,
        {"role": ["spy"]},
    ),
]

TIMEBOMB = Game(
    id="timebomb",
    title=Phrase("Time Bomb", "タイムボム"),
    pitch=Phrase(
        "Cut each other's wires to defuse the bomb. Some of you want it to go off.",
        "おたがいの導線を切って爆弾を解除。ただし、爆発させたい人がまぎれています。",
    ),
    rulebook=RULEBOOK,
    briefings=BRIEFINGS,
    min_players=2,
    max_players=8,
    options=actions.TimeBombOptions,
    actions=actions.Cut | actions.Claim,
    events=events.TimeBombEvent,
    initial=state.State(),
    check_start=rules.check_start,
    start=rules.start,
    decide=rules.decide,
    call_time=rules.call_time,
    evolve=state.evolve,
    table=view.table,
    secret=view.secret,
    reveal=view.reveal,
    review=view.review,
    story=lazily(f"{__name__}.highlights", "highlights"),
    chances=lazily(f"{__name__}.odds", "chances"),
    waiting_for=lambda table: [table.nipper],
    offers=view.offers,
    why_not=view.why_not,
    phrases=(
        Phrase("Trust me!", "信じて！"),
        Phrase("Suspicious…", "あやしい"),
        Phrase("Cut mine!", "こっちを切って！"),
        Phrase("Don't cut mine!", "こっちは切らないで！"),
    ),
    still_counts=view.still_counts,
    ending=view.ending,
    screen=lazily(f"{__name__}.screen", "screen"),
    chat=on_first_use(f"{__name__}.chat", "SCRIPT"),
    computer=on_first_use(f"{__name__}.computer", "COMPUTER"),
)
