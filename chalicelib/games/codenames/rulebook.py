"""Codenames' rules and options, as players read them."""

from chalicelib.sdk.phrases import Phrase
from chalicelib.sdk.wording import Label, Paragraph
from chalicelib.wordgames.options import LABELS
from chalicelib.wordgames.text import REFEREE

_RIVALS = ("auto", "teams", "shared_spymaster", "shared_operative")

RULES = [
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
        "協力モードでは全員が1チームです。ターンごとにスパイマスターが敵のエージェントを1枚覆います。"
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
        "ペナルティになるとターンが移り、相手チームは味方のエージェントを1枚覆えます。",
        {"mode": _RIVALS},
    ),
]
OPTIONS = {
    **LABELS,
    "mode": Label(
        Phrase("Mode", "モード"),
        Phrase(
            "Left to the number of players, it is teams from four and co-op below that.",
            "人数に合わせると、4人以上はチーム戦、3人までは協力モードです。",
        ),
        {
            "auto": Phrase("By the number of players", "人数に合わせる"),
            "teams": Phrase("Teams (4 or more)", "チーム戦（4人〜）"),
            "coop": Phrase("Co-op (2 or more)", "協力モード（2人〜）"),
            "shared_spymaster": Phrase("One spymaster for both (3 or more)", "共通スパイマスター（3人〜）"),
            "shared_operative": Phrase("Operatives for both (3 or more)", "共通諜報員（3人〜）"),
        },
    ),
}
