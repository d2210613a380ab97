"""The rules of Time Bomb: from a state and an action to events."""

from collections.abc import Sequence
from random import Random

from chalicelib.games.timebomb.actions import CLAIM_TOO_LARGE, SPY_NEEDS_FOUR, Claim, Cut, TimeBombOptions
from chalicelib.games.timebomb.events import (
    OTA,
    Cause,
    Role,
    SealedClaim,
    SealedCut,
    SealedRoles,
    SealedWires,
    TimeBombEvent,
    TimeBombOutcome,
    Wire,
)
from chalicelib.games.timebomb.state import State, evolve
from chalicelib.sdk import Context, PlayerId

ROUNDS = 4
FIRST_HAND = 5
POLICE_AND_BOMBERS = {3: (2, 2), 4: (3, 2), 5: (3, 2), 6: (4, 2), 7: (5, 3), 8: (5, 3)}


def check_start(state: State, players: Sequence[PlayerId], options: TimeBombOptions) -> None:
    if options.spy and len(players) < 4:
        raise SPY_NEEDS_FOUR()


def start(state: State, context: Context[TimeBombOptions]) -> list[TimeBombEvent]:
    seats = (*context.players, OTA) if len(context.players) == 2 else context.players
    size = len(seats)

    police, bombers = POLICE_AND_BOMBERS[size]
    pool: tuple[Role, ...] = ("police", "bomber", "spy")
    roles = context.rng.sample(
        pool, counts=(police, bombers, context.options.spy), k=police + bombers + context.options.spy
    )
    wires: list[Wire] = ["boom"]
    wires += ["defuse"] * size
    wires += ["silence"] * (FIRST_HAND * size - len(wires))
    return [
        SealedRoles(roles=dict(zip(seats, roles, strict=False)), unused=tuple(roles[size:]), to_defuse=size),
        _deal(1, seats, wires, context.rng.choice(context.players), context.rng),
    ]


def decide(
    state: State, context: Context[TimeBombOptions], player: PlayerId, action: Cut | Claim
) -> list[TimeBombEvent]:
    match action:
        case Claim():
            return [_claim(state, player, action)]
        case Cut():
            return _cut(state, action.target, action.card, context.rng)


def call_time(state: State, context: Context[TimeBombOptions]) -> list[TimeBombEvent]:
    return _cut_at_random(state, context.rng)


def _claim(state: State, player: PlayerId, claim: Claim) -> SealedClaim:
    held = sorted(state.face_down(player).values())
    if claim.defuse + claim.boom > len(held):
        raise CLAIM_TOO_LARGE(cards=len(held))
    return SealedClaim(
        round=state.round,
        player=player,
        defuse=claim.defuse,
        boom=claim.boom,
        truthful=(claim.defuse, claim.boom) == (held.count("defuse"), "boom" in held),
        held=tuple(held),
    )


def _cut(state: State, target: PlayerId, card: int, rng: Random) -> list[TimeBombEvent]:
    """A cut and all that follows from it: an ending, a new deal, Ota-san's answer."""
    wire = state.hands[target][card]
    cut = SealedCut(round=state.round, by=state.nipper, target=target, card=card, wire=wire, nipper=target)
    state = evolve(state, cut)
    if wire == "boom":
        return [cut, _ended(state, "bomber", "boom")]
    if state.defused == state.to_defuse:
        return [cut, _ended(state, "police", "defused")]
    if state.cuts_left == 0 and state.round == ROUNDS:
        return [cut, _ended(state, "spy" if "spy" in state.roles.values() else "bomber", "timeout")]

    events: list[TimeBombEvent] = [cut]
    if state.cuts_left == 0:
        uncut = [wire for seat in state.hands for wire in state.face_down(seat).values()]
        events.append(_deal(state.round + 1, tuple(state.hands), uncut, target, rng))
        state = evolve(state, events[-1])
    return events + _cut_at_random(state, rng) if target == OTA else events


def _cut_at_random(state: State, rng: Random) -> list[TimeBombEvent]:
    wires = [(seat, card) for seat in state.hands if seat != state.nipper for card in state.face_down(seat)]
    return _cut(state, *rng.choice(wires), rng)


def _deal(round: int, seats: Sequence[PlayerId], wires: Sequence[Wire], nipper: PlayerId, rng: Random) -> SealedWires:
    deck = rng.sample(wires, len(wires))
    hands = {seat: tuple(deck[place :: len(seats)]) for place, seat in enumerate(seats)}
    return SealedWires(round=round, cuts=len(seats), nipper=nipper, hands=hands)


def _ended(state: State, winner: Role, reason: Cause) -> TimeBombOutcome:
    winners = tuple(seat for seat, role in state.roles.items() if role == winner and seat != OTA)
    return TimeBombOutcome(winner=winner, reason=reason, winners=winners)
