"""The pieces of Time Bomb, and what happens to them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal

from chalicelib.sdk import Event, Outcome, Phrase, PlayerId, Witness, fold, polite

Role = Literal["police", "bomber", "spy"]
Wire = Literal["defuse", "boom", "silence"]
Cause = Literal["defused", "boom", "timeout"]

OTA = "ota"
"""Ota-san, the third seat at a table of two."""
TIME_CALLED = "match.time_called"
"""The type of the engine's event that comes just before a cut by the clock. A game cannot import its class."""
ROLES: dict[Role, Phrase] = {
    "police": Phrase("Time Police", "タイムポリス"),
    "bomber": Phrase("Bomber", "ボマー団"),
    "spy": Phrase("Spy", "スパイ"),
}
WIRES: dict[Wire, Phrase] = {
    "defuse": Phrase("Defuse", "解除"),
    "boom": Phrase("BOOM", "BOOM"),
    "silence": Phrase("Silence", "し～ん"),
}


def ota_san(names: Mapping[PlayerId, str]) -> Phrase:
    """The third seat's name, which gives way to a player who would be called the same."""
    return _ota_san_beside(frozenset(names.values()))


@lru_cache(maxsize=16)  # Otherwise each of his cuts would fold every name again.
def _ota_san_beside(names: frozenset[str]) -> Phrase:
    taken = {fold(form) for name in names for form in polite(name)}
    name = Phrase("Ota-san", "オオタさん")
    while taken & set(map(fold, name)):
        name = Phrase(f"🤖{name.en}", f"🤖{name.ja}")
    return name


def claim_text(defuse: int, boom: bool) -> Phrase:
    said = Phrase("{count} defuse{boom}", "解除{count}枚{boom}")
    return said.fill(count=defuse, boom=Phrase(" and BOOM", "・BOOMあり") if boom else "")


class RolesDealt(Event):
    """Each seat was dealt a role, face down."""

    sentence = Phrase("The roles were dealt.", "役職が配られました。")
    seats: tuple[PlayerId, ...]


class SealedRoles(Event, stored="timebomb.roles_dealt", hidden=True):
    """Each seat was dealt a role, and `unused` were left over."""

    roles: dict[PlayerId, Role]
    """Each seat's role. At a table of two, the third seat is `ota`."""
    unused: tuple[Role, ...]
    to_defuse: int

    def public(self) -> RolesDealt:
        return RolesDealt(seats=tuple(self.roles))


class WiresDealt(Event):
    """A round began: the uncut wires were shuffled and dealt, and all claims cleared."""

    sentence = Phrase(
        "Round {round} began, with {hand_size} new wires each.",
        "ラウンド{round}、導線が{hand_size}枚ずつ配られました。",
    )
    round: int
    hand_size: int
    nipper: PlayerId


class SealedWires(Event, stored="timebomb.wires_dealt", hidden=True, ends_nudge=True):
    """A round of `cuts` cuts began, with each seat's wires as they lie. All claims were cleared."""

    round: int
    cuts: int
    nipper: PlayerId
    hands: dict[PlayerId, tuple[Wire, ...]]

    def public(self) -> WiresDealt:
        return WiresDealt.of(self, hand_size=len(self.hands[self.nipper]))


class Claimed(Event, stored="timebomb.claimed"):
    """A player said what lies before them, truthfully or not."""

    player: PlayerId
    defuse: int
    boom: bool

    def tell(self, witness: Witness[Any]) -> Phrase:
        said = Phrase("{who} claims {claim}.", "{who}が「{claim}」と宣言しました。")
        return said.fill(who=witness.who(self.player), claim=claim_text(self.defuse, self.boom))


class SealedClaim(Claimed, hidden=True):
    round: int
    truthful: bool
    held: tuple[Wire, ...]
    """What really lay face down, sorted."""


class WireCut(Event, stored="timebomb.wire_cut", ends_step=True):
    """A wire was turned face up, and `target` took the nipper."""

    round: int
    by: PlayerId
    target: PlayerId
    card: int
    wire: Wire

    def tell(self, witness: Witness[Any]) -> Phrase:
        by, target = (ota_san(witness.names) if seat == OTA else witness.who(seat) for seat in (self.by, self.target))
        said = Phrase("{by} cut {target}'s wire {card}: {wire}.", "{by}が{target}の{card}番を切ると「{wire}」でした。")
        if witness.timed_out:
            said = Phrase(
                "{by} ran out of time, so {target}'s wire {card} was cut at random: {wire}.",
                "{by}が時間切れのため、ランダムに{target}の{card}番を切ると「{wire}」でした。",
            )
        return said.fill(by=by, target=target, card=self.card + 1, wire=WIRES[self.wire])


class SealedCut(WireCut, hidden=True):
    nipper: PlayerId
    """Who has the nipper next."""


class TimeBombOutcome(Outcome, stored="timebomb.ended"):
    """The bomb was defused or went off, or time ran out."""

    winner: Role
    reason: Cause


TimeBombEvent = SealedRoles | SealedWires | SealedClaim | SealedCut | TimeBombOutcome
