"""What Time Bomb shows, and to whom."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache

from chalicelib.games.timebomb import actions
from chalicelib.games.timebomb.actions import Claim, Cut
from chalicelib.games.timebomb.events import Cause, Role, SealedClaim, SealedCut, TimeBombOutcome, Wire
from chalicelib.games.timebomb.state import State
from chalicelib.sdk import Ending, Hindsight, Offer, Phrase, PlayerId, Prompt, Refusal, Shown, Talk

_WINS: dict[Role, Phrase] = {
    "police": Phrase("The Time Police win", "タイムポリスの勝ち"),
    "bomber": Phrase("The Bombers win", "ボマー団の勝ち"),
    "spy": Phrase("The Spy wins", "スパイの勝ち"),
}
_REASONS: dict[Cause, Phrase] = {
    "defused": Phrase("The bomb was defused.", "爆弾の解除に成功しました。"),
    "boom": Phrase("The bomb went off.", "爆弾が爆発しました。"),
    "timeout": Phrase(
        "The last round ended with the bomb still ticking.", "解除が最終ラウンドに間に合いませんでした。"
    ),
}


class RolePool(Shown):
    """How many cards of each role were shuffled. Those left over stay unseen."""

    police: int
    bomber: int
    spy: int


class Hand(Shown):
    """Counts of face-down wires. Nobody knows where their own lie."""

    defuse: int
    boom: int
    silence: int


class PastCut(Shown):
    round: int
    by: PlayerId
    target: PlayerId
    card: int
    wire: Wire


class StandingClaim(Shown):
    defuse: int
    boom: bool


class TimeBombTable(Shown):
    round: int
    cuts_left: int
    """The cuts that are left in this round."""
    nipper: PlayerId
    defused: int
    to_defuse: int
    """How many defuse wires there are in all."""
    role_pool: RolePool
    hands: dict[PlayerId, list[Wire | None]]
    """`null` is face down. With two players the third seat is `ota`."""
    cuts: list[PastCut]
    claims: dict[PlayerId, StandingClaim]
    outdated_claims: tuple[PlayerId, ...] = ()
    """The seats that have had a wire cut since their claim, which therefore counts a wire that now lies face up."""


class TimeBombSecret(Shown):
    role: Role
    hand: Hand


class TimeBombReveal(Shown):
    roles: dict[PlayerId, Role]
    unused_roles: tuple[Role, ...]
    hands: dict[PlayerId, tuple[Wire, ...]]
    """The wires of each seat, in table order."""


class JudgedClaim(Shown):
    version: int
    round: int
    player: PlayerId
    name: str
    """The name of whoever held the seat then."""
    defuse: int
    boom: bool
    truthful: bool
    corrected: bool
    """It was untrue, but its teller claimed the truth before the next cut. It is not counted as a lie."""
    held: Hand
    """What really lay face down then."""


class TimeBombReview(Shown):
    claims: list[JudgedClaim]


def table(state: State) -> TimeBombTable:
    pool = [*state.roles.values(), *state.unused_roles]
    return TimeBombTable.of(
        state,
        role_pool=RolePool(police=pool.count("police"), bomber=pool.count("bomber"), spy=pool.count("spy")),
        hands={
            seat: [wire if (seat, card) in state.face_up else None for card, wire in enumerate(hand)]
            for seat, hand in state.hands.items()
        },
        cuts=[_past_cut(cut) for cut in state.cuts],
        claims={seat: StandingClaim.of(claim) for seat, claim in state.claims.items()},
        outdated_claims=tuple(seat for seat in state.claims if seat in state.cut_since_claim),
    )


def secret(state: State, player: PlayerId) -> TimeBombSecret:
    return TimeBombSecret(role=state.roles[player], hand=_counted(state.face_down(player).values()))


def reveal(state: State) -> TimeBombReveal:
    return TimeBombReveal.of(state)


def review(story: Hindsight) -> TimeBombReview:
    """The story is read backwards, since a claim is corrected by a later one."""
    claims: list[JudgedClaim] = []
    honest: set[str] = set()
    for version, event in reversed(story.events):
        if isinstance(event, SealedCut):
            honest.clear()
        elif isinstance(event, SealedClaim):
            name, held = story.name_at(version, event.player), _counted(event.held)
            corrected = not event.truthful and name in honest
            claims.append(JudgedClaim.of(event, version=version, name=name, held=held, corrected=corrected))
            if event.truthful:
                honest.add(name)
    return TimeBombReview(claims=claims[::-1])


def offers(table: TimeBombTable, secret: TimeBombSecret | None, player: PlayerId) -> Iterator[Offer]:
    if player == table.nipper:
        for seat, hand in table.hands.items():
            if seat != player:
                yield from (_cut(target=seat, card=card) for card, wire in enumerate(hand) if wire is None)
    yield _claim(table.hands[player].count(None))


def why_not(table: TimeBombTable, player: PlayerId, cut: Cut) -> Refusal:
    if player != table.nipper:
        return actions.NOT_YOUR_NIPPER()
    if cut.target == player:
        return actions.OWN_WIRE()
    return actions.NOT_FACE_DOWN() if cut.target in table.hands else actions.NO_SUCH_SEAT()


def still_counts(then: TimeBombTable, now: TimeBombTable, player: PlayerId, claim: Talk) -> bool:
    """A claim outlasts cuts, unless they led to a new deal, took one of its seat's defuse wires, or left too few."""
    hand = now.hands[player]
    return (
        isinstance(claim, Claim)
        and then.round == now.round
        and then.hands[player].count("defuse") == hand.count("defuse")
        and claim.defuse + claim.boom <= hand.count(None)
    )


def ending(outcome: TimeBombOutcome, table: TimeBombTable) -> Ending:
    ended = Ending(_WINS[outcome.winner], _REASONS[outcome.reason])
    nobody = Phrase("No player had that role, so nobody wins.", "その役職のプレイヤーがいないため、勝者はいません。")
    return ended if outcome.winners else ended._replace(note=nobody)


@cache
def _claim(face_down: int) -> Prompt:
    boom: dict[str, object] = {"type": "boolean"} if face_down else {"type": "boolean", "const": False}
    return Claim.prompt(defuse={"type": "integer", "minimum": 0, "maximum": face_down}, boom=boom)


def _counted(wires: Collection[Wire]) -> Hand:
    held = list(wires)
    return Hand(defuse=held.count("defuse"), boom=held.count("boom"), silence=held.count("silence"))


# A move changes one wire. Building these again would be most of a view.
_cut, _past_cut = lru_cache(maxsize=1024)(Cut), lru_cache(maxsize=1024)(PastCut.of)
