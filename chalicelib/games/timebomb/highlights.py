"""The story of a Time Bomb match: its cuts in short runs, each with the claim that stood before it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from chalicelib.games.timebomb.events import (
    OTA,
    ROLES,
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

HID_BOOM = Phrase(
    "{claimant} held BOOM but claimed “{claim}”. {by} cut there, and the bomb went off.",
    "{claimant}はBOOMを持ちながら「{claim}」と宣言。そこを{by}が切って、爆発しました。",
)
WARNED = Phrase(
    "{claimant} held BOOM and said so. {by} cut there, and the bomb went off.",
    "{claimant}はBOOMを持っていて、「BOOMあり」と宣言。そこを{by}が切って、爆発しました。",
)
BOOM = Phrase(
    "{by} cut BOOM{how} from the wires of {target}.", "{by}が{how}切った{target}の導線がBOOMで、爆発しました。"
)
AS_CLAIMED = Phrase(
    "{claimant} truthfully claimed “{claim}”, and {by} found a Defuse there.",
    "{claimant}の「{claim}」は本当で、{by}がそこから「解除」を引き当てました。",
)
DESPITE = Phrase(
    "{claimant} claimed to have no Defuse, but {by} found one there.",
    "{claimant}は「{claim}」と宣言していたのに、{by}が切ると「解除」が出ました。",
)
DEFUSE = Phrase("{by} cut a Defuse{how} from the wires of {target}.", "{by}が{how}{target}の「解除」を切りました。")
DEFUSES = Phrase("{cutters} cut {cuts} Defuse wires in a row.", "{cutters}が「解除」を{cuts}枚続けて切りました。")
LURED = Phrase(
    "{claimant} claimed “{claim}” while holding {held}, and {by} cut there and got Silence.",
    "{claimant}は{held}のに「{claim}」と宣言し、そこを{by}が切ると「し～ん」でした。",
)
SILENCE = Phrase(
    "{by} cut a Silence{how} from the wires of {target}.", "{by}が{how}切った{target}の導線は「し～ん」でした。"
)
SILENCES = Phrase(
    "{cutters} used up {cuts} cuts in a row on Silence.", "{cutters}が切った{cuts}枚は、続けて「し～ん」でした。"
)

DEFUSED = Phrase("That defused the bomb with {spare} to spare.", "あと{spare}を残して、解除成功です。")
JUST_DEFUSED = Phrase("That defused the bomb with the very last cut.", "最後の1回で、解除成功です。")
TIMEOUT = Phrase("Time ran out with {wires} uncut.", "「解除」を{wires}残して、時間切れになりました。")
HOPELESS = Phrase("That left too few cuts to defuse the bomb.", "これで、残りの回数では解除しきれなくなりました。")
FOR_GOOD = Phrase(
    "The nipper passed to {holder}, and the Time Police never cut again.",
    "ここでニッパーは{holder}に渡り、タイムポリスの番はもう回ってきませんでした。",
)
HANDED = Phrase("That handed the nipper to {holder}.", "これでニッパーは{holder}の手に渡りました。")
TO_GO = Phrase("That left {wires} to find.", "これで残りは{wires}です。")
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


def highlights(hindsight: Hindsight) -> Iterator[Highlight]:
    outcome = next(event for _, event in hindsight if isinstance(event, TimeBombOutcome))
    runs = list(_runs(hindsight))
    last_of_the_police = next((run for run in reversed(runs) if any(cut.by_the_police for cut in run)), None)
    standing = [*(chances(run[0].before)[outcome.winner] for run in runs), 1]
    for run, before, after in zip(runs, standing, standing[1:], strict=False):
        sequel, weight = _sequel(run, for_good=run is last_of_the_police and outcome.winner != "police"), after - before
        if run[0].event.wire == "boom" and before < 1 - 1e-9:
            weight = 1 if before < SETTLED or run[0].by_the_police else max(weight, SETTLED / 2)
        elif sequel is FOR_GOOD and before < SETTLED:
            weight = SETTLED
        elif sequel is NO_MORE and len(run) == 1:
            weight *= UNEVENTFUL
        yield Highlight(run[-1].version, _told(run, sequel, hindsight), weight)


def _runs(hindsight: Hindsight) -> Iterator[list[_Cut]]:
    """A run is the same wire again and again, within a round. It ends where the nipper is handed over."""
    state, timed_out = State(), 0
    run: list[_Cut] = []
    claimed_at: dict[PlayerId, int] = {}
    for version, event in hindsight:
        if event.type == "match.time_called":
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
    return cut.event.wire == "defuse" or (last.by_the_police == cut.by_the_police and not cut.hands_over)


def _what(run: Sequence[_Cut]) -> Phrase:
    cut, state = run[0].event, run[0].before
    # A claim has no part in a cut that nobody chose.
    claim = None if run[0].at_random else state.claims.get(cut.target)
    if cut.wire == "boom":
        return BOOM if claim is None else WARNED if claim.boom else HID_BOOM
    if len(run) > 1:
        return DEFUSES if cut.wire == "defuse" else SILENCES
    if cut.wire == "silence":
        return LURED if claim and run[0].by_the_police and claim.defuse > claim.held.count("defuse") else SILENCE
    return DEFUSE if claim is None else AS_CLAIMED if claim.truthful else DEFUSE if claim.defuse else DESPITE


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

    def who(seats: Iterable[tuple[int, PlayerId]]) -> Phrase:
        return listed(dict.fromkeys(named(version, seat) for version, seat in seats), conjoined=True)

    def named(version: int, seat: PlayerId) -> Phrase:
        if seat == OTA:
            return ota_san({other: hindsight.name_at(version, other) for other in roles if other != OTA})
        said = Phrase("{name}", "{name}") if roles[seat] == "police" else Phrase("{name} ({role})", "{role}の{name}")
        return said.fill(name=hindsight.who(version, seat), role=ROLES[roles[seat]])

    told = _what(run).then(sequel)
    return Phrase(f"In round {cut.round}, {told.en}", f"ラウンド{cut.round}、{told.ja}").fill(
        by=named(first.version, cut.by),
        target=named(first.version, cut.target),
        claimant=named(first.claimed_at or first.version, cut.target),
        claim=claim and claim_text(claim.defuse, claim.boom),
        held=Phrase(f"only {held}", f"解除が{held}枚しかない") if held else Phrase("none", "解除を持っていない"),
        how=Phrase(" at random", "ランダムに") if first.at_random else "",
        holder=who([(each.version, each.event.target) for each in run if each.by_the_police][-1:]),
        cutters=who((each.version, each.event.by) for each in run),
        cuts=len(run),
        wires=Phrase(f"{to_find} Defuse {'wires' if to_find > 1 else 'wire'}", f"{to_find}枚"),
        spare=Phrase(f"{spare} {'cuts' if spare > 1 else 'cut'}", f"{spare}回"),
    )
