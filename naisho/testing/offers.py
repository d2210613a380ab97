"""The law of offers: each action in `legal_actions` is accepted, and each other well-formed one is refused."""

from chalicelib.matches.features.seat_requests import GUARD
from chalicelib.matches.state import Holder
from chalicelib.sdk import Refusal
from naisho.testing import logs
from naisho.testing.attempts import attempts, listing
from naisho.testing.logs import Log
from naisho.testing.subject import Subject
from naisho.testing.world import ACCEPTED, World

NEVER_LISTED = ("call_time", "here")


def require_exact_offers(subject: Subject, items: Log) -> set[str]:
    """Returns the codes of the refusals."""
    codes, world = set[str](), World(subject.games)
    for version in range(1, len(items) + 1):
        seats, match = logs.seats(world.at(items[:version]).items), world.history.match
        # No `admit` is early.
        world.clock.now = max(world.clock.now + GUARD, match.deadline or world.clock.now)
        for holder in (holder for holder in seats if seats[holder] in match.people):
            codes |= _try_everything(subject, world, holder)
    return codes


def _try_everything(subject: Subject, world: World, holder: Holder) -> set[str]:
    view, kept, codes = world.get("", holder).ok(), [], set()
    of = f"of {view['you']} at version {view['version']}"
    for action in attempts(subject, view):
        if action["type"] in NEVER_LISTED:
            continue
        offer, answer = listing(subject, action, view), world.answer(holder, action)
        if isinstance(answer, Refusal):
            # What fills in a prompt can still be wrong: a foul clue, a claim of too many cards.
            excused = offer and "needs" in offer and answer.code in ("invalid_clue", "illegal_move")
            assert not offer or excused, f"{action} {of} is listed, but refused as {answer.code}"
            codes.add(answer.code)
        elif answer == ACCEPTED:
            assert offer, f"{action} {of} is accepted, but not listed"
            kept.append(offer)
        else:
            assert (action["type"], offer) == ("nudge", None), f"{action} {of} records nothing"
    for offer in view["legal_actions"]:
        assert offer in kept, f"nothing like {offer} {of} is accepted. Do the laws need `samples` for it?"
        assert "needs" in offer or world.answer(holder, offer) == ACCEPTED, f"{offer} cannot be posted as it is"
    return codes
