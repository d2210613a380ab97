"""Why any word game says no."""

from chalicelib.sdk.refusals import Reason

NO_CLUE_DUE = Reason("wrong_phase", "No clue is due now.", "いまはヒントを出すときではありません。")
NO_GUESS_DUE = Reason("wrong_phase", "There is no clue to answer now.", "いまは回答するときではありません。")
ALREADY_COVERED = Reason(
    "illegal_move",
    "That card is covered already. Choose another.",
    "そのカードはもう覆われています。別のカードを選んでください。",
)
NOT_ON_THE_BOARD = Reason("illegal_move", "“{word}” is not on the board.", "「{word}」は盤面にありません。")
GUESS_FIRST = Reason("illegal_move", "Guess at least once before you pass.", "パスする前に、1回は回答してください。")
