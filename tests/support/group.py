"""A group that plays naisho's own games at random."""

from naisho.testing import group
from naisho.testing.group import HOUSEKEEPING

TALK = {"claim", "suggest", "sit", "nudge"}


class Group(group.Group):
    def next_move(self, rng):
        """A player whose move it is and one of their legal moves, or `None` once the match is over."""
        if not (waiting := self.view()["waiting_for"]):
            return None
        if not set(waiting) & self.tokens.keys():
            return next(iter(self.tokens)), {"type": "nudge"}
        who = rng.choice([player for player in waiting if player in self.tokens])
        moves = [offer for offer in self.view(who)["legal_actions"] if offer["type"] not in TALK | HOUSEKEEPING]
        return who, filled_in(rng.choice(moves), rng)

    def play_out(self, rng):
        while move := self.next_move(rng):
            self.act(*move)
        return self.view()


def filled_in(offer, rng):
    """A legal action with whatever it `needs`."""
    choices = {
        "word": ["qzxv"],
        "count": [0, 1, 2, 3, "unlimited"],
        "defuse": [0, 1],
        "boom": [False],
        "options": [{}],
        "message": ["hm"],
        "name": ["another name"],
    }
    return offer | {field: rng.choice(choices[field]) for field in offer.get("needs", ())}
