"""Codenames Duet (コードネーム デュエット): two sides, each with a key of its own, find 15 agents together."""

from chalicelib.games.duet import actions, events, rules, state, view
from chalicelib.sdk import Briefing, Game, Paragraph, Phrase, Seating, on_first_use
from chalicelib.sdk.game import lazily
from chalicelib.wordgames.options import PHRASES, REFEREE

RULEBOOK = [
    Paragraph(
        "Two sides win or lose together. Find all 15 agents among 25 words before the turns run out.",
        "2つのサイドに分かれて協力します。ターンがなくなる前に、25枚の単語から15人のエージェントを全員見つければ任務成功です。",
    ),
    Paragraph(
        "Each side sees only its own key, with 9 agents and 3 assassins. Give one word and a count as a clue, so that "
        "the other side finds your agents. Either side may start; then you take turns.",
        "見えるのは自分のサイドのキー（正解表）だけで、エージェントが9人、暗殺者が3人います。ひとことのヒントと枚数で、"
        "自分のエージェントを相手に当ててもらいます。最初はどちらからでもよく、そのあとは交互に出します。",
    ),
    Paragraph(
        "A guess is judged by the other side's key. After an agent you may go on, as often as you like, or pass. "
        "An assassin loses the match.",
        "回答の正解は、相手のキーで決まります。エージェントなら何回でも続けられ、パスもできます。暗殺者ならその場で任務失敗です。",
    ),
    Paragraph(
        "A bystander ends the turn, and your side may not guess that card again. The other side still may.",
        "一般市民ならターン終了で、そのカードは自分のサイドではもう回答できません。相手のサイドはまだ回答できます。",
    ),
    Paragraph(
        "The keys differ. Three of your agents are theirs too. Of your three assassins, one is their agent, one a "
        "bystander and one an assassin.",
        "2つのキーは別物です。共通のエージェントは3人。自分の暗殺者3枚は、相手のキーではエージェント・一般市民・暗殺者が1枚ずつです。",
    ),
    Paragraph(
        "Once a key's agents are all found, the other side gives every clue.",
        "片方のキーのエージェントが全員見つかったら、残りのヒントはもう片方のサイドが出します。",
    ),
    Paragraph(
        "When no turn is left comes sudden death: guess in any order, without clues. Any miss loses.",
        "ターンがなくなるとサドンデスです。ヒントなしで、どちらからでも回答できます。1回でも外すと任務失敗です。",
    ),
    *REFEREE,
    Paragraph(
        "Such a clue stands, but the referee takes one turn away, unless it is the last.",
        "反則のヒントはそのまま使えますが、審判が残りターンを1つ減らします（最後のターンは減りません）。",
        {"clue_check": ("penalise",)},
    ),
]

BRIEFING = Briefing(
    Phrase("All on one team", "全員がなかま"),
    Phrase("The two sides find all 15 agents between them.", "2つのサイドで、15人のエージェントを全員見つける。"),
    Phrase(
        "Anybody guesses an assassin, or misses once the turns have run out.",
        "暗殺者を選ぶか、ターンを使い切ったあとのサドンデスで間違える。",
    ),
    Phrase(
        "Give one word that points to the agents on your key, and how many. The other side guesses, and then you swap.",
        "自分のキーのエージェントにつながる言葉をひとつと、その枚数を伝えます。相手が回答したら交代です。",
    ),
)

DUET = Game(
    id="duet",
    title=Phrase("Codenames Duet", "コードネーム デュエット"),
    pitch=Phrase(
        "Made for two: give each other clues, and find 15 agents together.",
        "ふたりで遊べる協力ゲーム。ヒントを出し合って、15人のエージェントを探します。",
    ),
    rulebook=RULEBOOK,
    briefings=[BRIEFING],
    min_players=2,
    max_players=32,
    options=actions.DuetOptions,
    actions=actions.DuetAction,
    events=events.DuetEvent,
    initial=state.State(),
    seating=Seating(action=actions.Sit, seat_of=view.seat_of, offers=view.lobby_offers, name=events.side_name),
    seat_latecomer=rules.seat_latecomer,
    check_start=rules.check_start,
    start=rules.start,
    decide=rules.decide,
    call_time=rules.call_time,
    evolve=state.evolve,
    remember=rules.remember,
    shares_memory_of="codenames",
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
    ending=view.ending,
    screen=lazily(f"{__name__}.screen", "screen"),
    chat=on_first_use(f"{__name__}.chat", "SCRIPT"),
    computer=on_first_use(f"{__name__}.computer", "COMPUTER"),
)
