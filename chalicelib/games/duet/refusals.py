"""Why Duet says no."""

from chalicelib.sdk.refusals import Reason

EMPTY_SIDE = Reason(
    "illegal_move",
    "Everybody chose the same side. Somebody has to change sides.",
    "全員が同じサイドを選んでいます。どなたか反対のサイドに移ってください。",
)
ONLY_GUESSES = Reason(
    "wrong_phase",
    "Sudden death has no clues, suggestions or passes. Guess a card.",
    "サドンデスではヒント・提案・パスはできません。カードを回答してください。",
)
THEIR_CLUE = Reason("not_your_turn", "The other side gives this clue.", "いまは相手サイドがヒントを出す番です。")
THEIR_GUESS = Reason("not_your_turn", "It is for the other side to guess.", "いまは相手サイドが回答する番です。")
BARRED = Reason(
    "illegal_move",
    "Your side has already found a bystander on that card. Choose another.",
    "そのカードは、あなたのサイドが回答して一般市民だったカードです。別のカードを選んでください。",
)
