"""The story of a Time Bomb match: its cuts in short runs, each with the claim that stood before it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chalicelib.games.timebomb.events import (
    OTA,
    ROLES,
    TIME_CALLED,
    SealedClaim,
    SealedCut,
    TimeBombEvent,
    TimeBombOutcome,
    claim_text,
    ota_san,
)
from chalicelib.games.timebomb.odds import chances
from chalicelib.games.timebomb.rules import ROUNDS
from chalicelib.games.timebomb.state import State, evolve
from chalicelib.sdk import Highlight, Hindsight, Phrase, PlayerId, listed

SETTLED = 0.9
"""Once the winner's chance is above this, no single moment is taken to have decided the match."""
UNEVENTFUL = 0.25
"""Scales the weight of a Silence that changed nothing but the count of cuts."""
LOCKED_OUT = 4
"""The police have lost the nipper for good if the others then make this many cuts, and the match ends."""

HID_BOOM = Phrase(
    "{claimant} held BOOM but claimed “{claim}”. {by} cut there, and the bomb went off.",
    "{claimant}はBOOMを持ちながら「{claim}」と宣言。そこを{by}が切って、爆発しました。",
)
WARNED = Phrase(
    "{claimant} had warned of BOOM. {by} cut there, and the bomb went off.",
    "「BOOMあり」と宣言していた{claimant}を{by}が切って、爆発しました。",
)
BOOM = Phrase("{by} cut BOOM{how} in the hand of {target}.", "{by}が{how}{target}を切るとBOOMで、爆発しました。")
AS_CLAIMED = Phrase(
    "{claimant} claimed “{claim}”, truthfully, and {by} found a Defuse there.",
    "{claimant}の「{claim}」は本当で、{by}がそこから「解除」を引き当てました。",
)
DESPITE = Phrase(
    "{claimant} claimed to have no Defuse, but {by} found one there.",
    "{claimant}は「{claim}」と宣言していたのに、{by}が切ると「解除」が出ました。",
)
DEFUSE = Phrase("{by} cut a Defuse{how} in the hand of {target}.", "{by}が{how}{target}の「解除」を切りました。")
DEFUSES = Phrase("{cutters} cut {cuts} Defuse wires in a row.", "{cutters}が「解除」を{cuts}枚続けて切りました。")
LURED = Phrase(
    "{claimant} claimed “{claim}” while holding {held}, and {by} cut there and got Silence.",
    "{claimant}は{held}のに「{claim}」と宣言し、そこを{by}が切ると「し～ん」でした。",
)
MISSED_BOOM = Phrase(
    "{target} held BOOM, but {by} cut there and got Silence.",
    "BOOMを持つ{target}を{by}が切りましたが、「し～ん」でした。",
)
MISSED_DEFUSE = Phrase(
    "{target} held a Defuse, but {by} cut there and got Silence.",
    "「解除」を持つ{target}を{by}が切りましたが、「し～ん」でした。",
)
SILENCE = Phrase("{by} cut a Silence{how} in the hand of {target}.", "{by}が{how}{target}を切ると「し～ん」でした。")
SILENCES = Phrase(
    "{cutters} spent {cuts} cuts on nothing but Silence.", "{cutters}が{cuts}回切って、どれも「し～ん」でした。"
)

DEFUSED = Phrase("That defused the bomb with {spare} to spare.", "{spare}を残して、解除成功です。")
JUST_DEFUSED = Phrase("That defused the bomb with the very last cut.", "最後の1回で、解除成功です。")
TIMEOUT = Phrase(
    "Time ran out with {wires} uncut, which won it for {outlaws}.",
    "「解除」を{wires}残して時間切れになり、{outlaws}の勝ちです。",
)
HOPELESS = Phrase("That left too few cuts to defuse the bomb.", "これで、残りの回数では解除しきれなくなりました。")
FOR_GOOD = Phrase(
    "The nipper passed to {holder}, and the Time Police never cut again.",
    "ここでニッパーは{holder}に渡り、タイムポリスの番はもう回ってきませんでした。",
)
HANDED = Phrase("That handed {holder} the nipper.", "これでニッパーは{holder}の手に渡りました。")
TO_GO = Phrase("That left {wires} to go.", "これで、あと{wires}です。")
NO_MORE = Phrase("", "")


class _Cut(NamedTuple):
    version: int
    event: SealedCut
    before: State
    at_random: bool
    claimed_at: int | None
    """The version of the target's standing claim."""

    @property
    def by_the_police(self) -> bool:
        return self.before.roles[self.event.by] == "police"

    @property
    def hands_over(self) -> bool:
        """Whether it passed the nipper from the police to an outlaw who could choose what to do with it."""
        return self.by_the_police and self.event.target != OTA and self.before.roles[self.event.target] != "police"

    @property
    def misses_boom(self) -> bool:
        """Whether a bomber chose the hand that held BOOM, and drew a Silence."""
        is_a_try = self.before.roles[self.event.by] == "bomber" and not self.at_random
        return is_a_try and self.event.wire == "silence" and "boom" in self.before.hands[self.event.target]


def highlights(hindsight: Hindsight) -> Iterator[Highlight]:
    outcome = next(event for _, event in hindsight if isinstance(event, TimeBombOutcome))
    runs = list(_runs(hindsight))
    cuts = [cut for run in runs for cut in run]
    # The police's last cut lost them the nipper for good, unless the match ended soon after it anyway.
    last_chance = next((cut for cut in reversed(cuts) if cut.by_the_police), None)
    is_locked_out = outcome.winner != "police" and not any(cut.by_the_police for cut in cuts[-LOCKED_OUT:])
    standing = [*(chances(run[0].before)[outcome.winner] for run in runs), 1]
    for run, before, after in zip(runs, standing, standing[1:], strict=False):
        first, sequel = run[0], _sequel(run, for_good=is_locked_out and last_chance in run)
        weight = after - before
        if sequel is FOR_GOOD and before < SETTLED:
            weight = 1.1
        elif first.event.wire == "boom" and before < 1 - 1e-9:
            weight = 1 if before < SETTLED or first.by_the_police else max(weight, SETTLED / 2)
        elif first.event.wire == "defuse" and outcome.winner != "police":
            weight = -abs(weight)
        elif sequel is NO_MORE and len(run) == 1 and not first.misses_boom:
            weight *= UNEVENTFUL
        yield Highlight(run[-1].version, _told(run, sequel, hindsight), weight)


def _runs(hindsight: Hindsight) -> Iterator[list[_Cut]]:
    """A run is the same wire again and again, within a round. A handing over and a try for BOOM stand alone."""
    state, timed_out = State(), 0
    run: list[_Cut] = []
    claimed_at: dict[PlayerId, int] = {}
    for version, event in hindsight:
        if event.type == TIME_CALLED:
            timed_out = version
        elif isinstance(event, SealedClaim):
            claimed_at[event.player] = version
        elif isinstance(event, SealedCut):
            claim = claimed_at[event.target] if event.target in state.claims else None
            cut = _Cut(version, event, state, event.by == OTA or timed_out == version, claim)
            if run and not _continues(run[-1], cut):
                yield run
                run = []
            run.append(cut)
        if isinstance(event, TimeBombEvent):
            state = evolve(state, event)
    yield run


def _continues(last: _Cut, cut: _Cut) -> bool:
    if (last.event.round, last.event.wire) != (cut.event.round, cut.event.wire):
        return False
    stands_alone = cut.hands_over or cut.misses_boom or last.misses_boom
    return cut.event.wire == "defuse" or (last.by_the_police == cut.by_the_police and not stands_alone)


def _what(run: Sequence[_Cut]) -> Phrase:
    cut, state = run[0].event, run[0].before
    # A claim has no part in a cut that nobody chose.
    claim = None if run[0].at_random else state.claims.get(cut.target)
    if cut.wire == "boom":
        is_a_victim = state.roles[cut.by] != "bomber"
        return WARNED if claim and claim.boom else HID_BOOM if claim and is_a_victim else BOOM
    if len(run) > 1:
        return DEFUSES if cut.wire == "defuse" else SILENCES
    if cut.wire == "defuse":
        return DEFUSE if claim is None else AS_CLAIMED if claim.truthful else DEFUSE if claim.defuse else DESPITE
    if run[0].by_the_police and not run[0].at_random:
        if claim and claim.defuse > claim.held.count("defuse"):
            return LURED
        return MISSED_DEFUSE if "defuse" in state.face_down(cut.target).values() else SILENCE
    return MISSED_BOOM if run[0].misses_boom else SILENCE


def _sequel(run: Sequence[_Cut], for_good: bool) -> Phrase:
    wire, (to_find, spare) = run[0].event.wire, _left(run)
    if wire == "boom":
        return NO_MORE
    if not to_find:
        return DEFUSED if spare else JUST_DEFUSED
    if not spare:
        return TIMEOUT
    if wire == "silence" and spare < to_find <= spare + len(run):
        return HOPELESS
    police = [cut for cut in run if cut.by_the_police]
    if police and police[-1].hands_over and (for_good or wire == "silence"):
        return FOR_GOOD if for_good else HANDED
    return TO_GO if wire == "defuse" else NO_MORE


def _left(run: Sequence[_Cut]) -> tuple[int, int]:
    """The Defuse wires and the cuts that are left after a run."""
    state = evolve(run[-1].before, run[-1].event)
    return state.to_defuse - state.defused, ROUNDS * len(state.roles) - len(state.cuts)


def _told(run: Sequence[_Cut], sequel: Phrase, hindsight: Hindsight) -> Phrase:
    first, (to_find, spare) = run[0], _left(run)
    cut, roles, claim = first.event, first.before.roles, first.before.claims.get(first.event.target)
    held = claim.held.count("defuse") if claim else 0

    def named(version: int, seat: PlayerId, with_role: bool = True) -> Phrase:
        """The police go without their role, but for one who sets the bomb off."""
        if seat == OTA:
            return ota_san({other: hindsight.name_at(version, other) for other in roles if other != OTA})
        name = hindsight.who(version, seat)
        if with_role and (roles[seat] != "police" or (cut.wire, cut.by) == ("boom", seat)):
            return Phrase("{name} ({role})", "{name}（{role}）").fill(name=name, role=ROLES[roles[seat]])
        return name

    handed = next((each for each in reversed(run) if each.by_the_police), first)
    told = _what(run).then(sequel)
    return Phrase(f"In round {cut.round}, {told.en}", f"ラウンド{cut.round}、{told.ja}").fill(
        by=named(first.version, cut.by),
        target=named(first.version, cut.target),
        claimant=named(first.claimed_at or first.version, cut.target),
        claim=claim and claim_text(claim.defuse, claim.boom),
        held=Phrase(f"only {held}", f"解除が{held}枚しかない") if held else Phrase("none", "解除を持っていない"),
        how=Phrase(" at random", "ランダムに") if first.at_random else "",
        holder=named(handed.version, handed.event.target, with_role=len(run) > 1),
        outlaws=Phrase("the Spy", "スパイ") if "spy" in roles.values() else Phrase("the Bombers", "ボマー団"),
        cutters=listed(dict.fromkeys(named(each.version, each.event.by) for each in run), conjoined=True),
        cuts=len(run),
        wires=Phrase(f"{to_find} Defuse {'wires' if to_find > 1 else 'wire'}", f"{to_find}枚"),
        spare=Phrase(f"{spare} {'cuts' if spare > 1 else 'cut'}", f"{spare}回"),
    )
