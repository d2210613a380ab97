"""Why Codenames says no."""

from chalicelib.sdk.refusals import Reason

# Seats
SEAT_TAKEN = Reason(
    "illegal_move",
    "That team already has a spymaster. Choose another seat.",
    "そのチームのスパイマスターはもう決まっています。別の席を選んでください。",
)
TOO_FEW = Reason(
    "not_enough_players",
    "This mode needs {needed} players or more. Wait for more, or change the mode.",
    "このモードには{needed}人以上必要です。人が集まるのを待つか、モードを変えてください。",
)
TOO_MANY_SPYMASTERS = Reason(
    "illegal_move",
    "{chosen} players chose to be spymaster, but this mode has {seats}. Somebody has to change seats.",
    "スパイマスターの席は{seats}つですが、希望者が{chosen}人います。どなたか席を変えてください。",
)
NO_SPYMASTER = Reason(
    "illegal_move",
    "The chosen seats leave a team without a spymaster. Somebody has to change seats.",
    "このままではスパイマスターのいないチームができてしまいます。どなたか席を変えてください。",
)
NO_OPERATIVE = Reason(
    "illegal_move",
    "The chosen seats leave a team without an operative. Somebody has to change seats.",
    "このままでは諜報員のいないチームができてしまいます。どなたか席を変えてください。",
)
ONE_TEAM = Reason(
    "illegal_move",
    "In co-op everybody is on one team, but both colours were chosen. Agree on one, or change the mode.",
    "協力モードでは全員が同じチームです。色をそろえるか、モードを変えてください。",
)

# Phases
NO_COVER_DUE = Reason("wrong_phase", "No agent is to be covered now.", "いまはエージェントを覆うときではありません。")
NO_CHALLENGE_OPEN = Reason("wrong_phase", "No clue is being challenged.", "いま異議は出ていません。")
NOTHING_TO_CHALLENGE = Reason(
    "wrong_phase",
    "A clue can be challenged once, before its first guess, and only in a match with two spymasters.",
    "異議を出せるのは、スパイマスターが2人いるときに、最初の回答の前に1回だけです。",
)

# Turns
NOT_THE_SPYMASTER = Reason(
    "not_your_turn",
    "The match is waiting for the spymaster whose turn it is.",
    "いまは手番のスパイマスターを待っています。",
)
NOT_AN_OPERATIVE = Reason(
    "not_your_turn",
    "Only an operative of the team whose turn it is may do that.",
    "それができるのは、手番のチームの諜報員だけです。",
)
NOT_THE_OPPONENT = Reason(
    "not_your_turn",
    "Only the opposing spymaster may challenge a clue.",
    "異議を出せるのは、相手チームのスパイマスターだけです。",
)

# Moves
NOT_THAT_AGENT = Reason(
    "illegal_move",
    "Choose an uncovered agent of the team whose turn it is.",
    "手番のチームの、まだ覆われていないエージェントを選んでください。",
)
COVER_IS_DUE = Reason(
    "illegal_move",
    "In co-op the enemy's turn cannot be declined. Cover one of their agents.",
    "協力モードでは敵の手番を飛ばせません。敵のエージェントを1枚覆ってください。",
)
