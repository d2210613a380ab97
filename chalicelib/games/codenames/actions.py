"""What a Codenames player may ask for, and why it may be refused."""

from typing import Annotated, Literal

from chalicelib.games.codenames.events import Mode, Role, Team
from chalicelib.sdk import Action, Option, Options, Phrase, Reason, Talk, TurnSeconds
from chalicelib.wordgames.actions import Card, Clue, Guess, Pass, Suggest
from chalicelib.wordgames.options import WordOptions

MODE = Option(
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
)


class _ModeFirst(Options):
    turn_seconds: TurnSeconds = None
    mode: Annotated[Mode | Literal["auto"], MODE] = "auto"


class CodenamesOptions(WordOptions, _ModeFirst):
    pass


class Sit(Talk):
    """Chooses a seat in the lobby. `null` means any."""

    team: Team | None = None
    role: Role | None = None


class Challenge(Action):
    """The opposing spymaster objects to a clue, before its first guess."""

    verb = Phrase("challenge", "異議")


class Concede(Action):
    """The clue's giver accepts the challenge, and the penalty."""

    verb = Phrase("concede", "認める")


class Stand(Action):
    """The clue's giver rejects the challenge, and play goes on."""

    verb = Phrase("stand", "続行")


class Cover(Action, private=True):
    """A spymaster covers an agent: their own after a penalty (`null` declines), the enemy's in `coop`."""

    card: Card | None


CodenamesAction = Sit | Clue | Guess | Pass | Suggest | Challenge | Concede | Stand | Cover

# Phases
NO_COVER_DUE = Reason("wrong_phase", "No agent is to be covered now.", "いまはエージェントをめくるときではありません。")
NO_CHALLENGE_OPEN = Reason("wrong_phase", "No clue is being challenged.", "いま異議は出ていません。")
SILENT_SPYMASTER = Reason(
    "illegal_move",
    "A spymaster says nothing but clues until the match is over.",
    "スパイマスターは、試合が終わるまでヒント以外の発言ができません。",
)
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
    "手番のチームの、まだめくられていないエージェントを選んでください。",
)
COVER_IS_DUE = Reason(
    "illegal_move",
    "In co-op the enemy's turn cannot be declined. Cover one of their agents.",
    "協力モードでは敵の手番を飛ばせません。敵のエージェントを1枚めくってください。",
)
