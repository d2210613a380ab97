"""Codenames (コードネーム): spymasters give one-word clues, and their teams find the agents on the board."""

from chalicelib.games.codenames import actions, events, rules, seating, state, view
from chalicelib.sdk import Briefing, Game, Paragraph, Phrase, Seating, on_first_use
from chalicelib.sdk.game import lazily
from chalicelib.wordgames.options import PHRASES, REFEREE

_RIVALS = ("auto", "teams", "shared_spymaster", "shared_operative")

RULEBOOK = [
    Paragraph(
        "Red and blue agents hide among 25 words, with bystanders and one assassin. Only a spymaster sees who is where.",
        "25枚の単語に、赤と青のエージェント、一般市民、そして暗殺者が1人かくれています。正体が見えるのはスパイマスターだけです。",
    ),
    Paragraph(
        "A spymaster gives one word as a clue, and the number of cards that it points to.",
        "スパイマスターは、ひとことのヒントと、それに関係するカードの枚数を伝えます。",
    ),
    Paragraph(
        "The operatives guess at least once, and up to once more than that number. A card that is not theirs ends the "
        "turn, and the assassin loses the match.",
        "諜報員は最低1回、最大で枚数＋1回まで回答できます。味方以外のカードならターン終了、暗殺者ならその場で負けです。",
    ),
    Paragraph(
        "A count of 0 means “none of ours”, and unlimited (∞) keeps the number back. After either, they may guess freely.",
        "枚数の0は「味方には関係ない」という合図、無制限（∞）は枚数を伝えないヒントです。どちらも何回でも回答できます。",
    ),
    Paragraph(
        "The first team to find all its agents wins.",
        "味方のエージェントを先に全員見つけたチームの勝ちです。",
        {"mode": _RIVALS},
    ),
    Paragraph(
        "In co-op, everybody is on one team. After each turn the spymaster covers one enemy agent: find all of yours "
        "before the last one is covered.",
        "協力モードでは全員が1チームです。ターンごとにスパイマスターが敵のエージェントを1枚めくります。"
        "敵がいなくなる前に味方を全員見つければ任務成功です。",
        {"mode": ("auto", "coop")},
    ),
    Paragraph(
        "One spymaster gives the clues of both teams.",
        "1人のスパイマスターが両チームのヒントを出します。",
        {"mode": ("shared_spymaster",)},
    ),
    Paragraph(
        "The operatives guess for both teams.", "諜報員は両チームの回答をします。", {"mode": ("shared_operative",)}
    ),
    *REFEREE,
    Paragraph(
        "The referee penalises a foul clue, which ends the turn.",
        "反則のヒントは審判がペナルティにし、そのターンは終わります。",
        {"clue_check": ("penalise",)},
    ),
    Paragraph(
        "Before the first guess, the other spymaster may challenge a clue. Its giver then concedes, and is penalised, or stands.",
        "最初の回答の前なら、相手のスパイマスターは異議を出せます。出された側は、認めてペナルティを受けるか、続行するかを選びます。",
        {"mode": ("auto", "teams", "shared_operative")},
    ),
    Paragraph(
        "After a penalty the turn passes, and the other team may cover one of its own agents for free.",
        "ペナルティになるとターンが移り、相手チームは自分たちのエージェントを1枚めくって、正解済みにできます。",
        {"mode": _RIVALS},
    ),
]

_FIRST: dict[events.Role, Phrase] = {
    "spymaster": Phrase(
        "You see who is on each card. On your turn, give one word that points to your agents, and how many.",
        "あなたにはカードの正体が見えます。自分の番で、味方のカードにつながる言葉をひとつと、その枚数を伝えましょう。",
    ),
    "operative": Phrase(
        "Your spymaster gives a word and a number. Guess that many cards that go with the word, one at a time.",
        "スパイマスターが言葉と枚数を伝えます。その言葉から思いつくカードを、1枚ずつ回答しましょう。",
    ),
}
_RACE = (
    Phrase("Your team's agents are all found first.", "味方のエージェントが先に全員見つかる。"),
    Phrase(
        "The other side's are, or your team guesses the assassin.", "相手に先を越されるか、暗殺者を回答してしまう。"
    ),
)
_BOTH_TEAMS = (
    Phrase("You play for both teams, so you do not win.", "両チームを受け持つので、勝ちはつきません。"),
    Phrase("Nor do you lose. Be fair to both.", "負けもつきません。どちらにも公平に。"),
)
BRIEFINGS = [
    Briefing(events.seat_name(None, role), *ends, first, {"role": [role], "mode": modes})
    for role, first in _FIRST.items()
    for ends, modes in ((_BOTH_TEAMS, [f"shared_{role}"]), (_RACE, [*_RIVALS, "coop"]))
]

CODENAMES = Game(
    id="codenames",
    title=Phrase("Codenames", "コードネーム"),
    pitch=Phrase(
        "Find your team's agents among 25 words, from one-word clues.",
        "ひとことのヒントを頼りに、25枚の単語から味方のエージェントを探します。",
    ),
    rulebook=RULEBOOK,
    briefings=BRIEFINGS,
    min_players=2,
    max_players=32,
    options=actions.CodenamesOptions,
    actions=actions.CodenamesAction,
    events=events.CodenamesEvent,
    initial=state.State(),
    seating=Seating(
        action=actions.Sit,
        seat_of=view.seat_of,
        offers=view.lobby_offers,
        name=events.seat_name,
        taken=seating.SEAT_TAKEN,
    ),
    seat_latecomer=seating.seat_latecomer,
    check_start=seating.check_start,
    start=rules.start,
    decide=rules.decide,
    call_time=rules.call_time,
    evolve=state.evolve,
    remember=rules.remember,
    table=view.table,
    secret=view.secret,
    reveal=view.reveal,
    review=view.review,
    story=lazily(f"{__name__}.highlights", "highlights"),
    chances=lazily(f"{__name__}.odds", "chances"),
    waiting_for=view.waiting_for,
    offers=view.offers,
    why_not=view.why_not,
    phrases=PHRASES,
    why_silent=view.why_silent,
    ending=view.ending,
    screen=lazily(f"{__name__}.screen", "screen"),
    chat=on_first_use(f"{__name__}.chat", "SCRIPT"),
    computer=on_first_use(f"{__name__}.computer", "COMPUTER"),
)
