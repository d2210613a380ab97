"""Duet in words: its pieces, events and endings."""

from chalicelib.games.duet import public, rulebook
from chalicelib.games.duet.events import Identity, Side
from chalicelib.games.duet.view import DuetTable
from chalicelib.sdk.phrases import Phrase
from chalicelib.sdk.wording import Ending, Witness, Wording
from chalicelib.wordgames import text
from chalicelib.wordgames.public import BoardDealt, CardSuggested, GuessingStopped

SIDES: dict[Side, Phrase] = {"a": Phrase("Side A", "Aサイド"), "b": Phrase("Side B", "Bサイド")}
_FOUND: dict[Identity, Phrase] = {
    "agent": Phrase("an agent", "エージェント"),
    "bystander": Phrase("a bystander", "一般市民"),
    "assassin": Phrase("an assassin", "暗殺者"),
}


def tell(event: public.DuetPublicEvent, witness: Witness[DuetTable]) -> Phrase:
    who, table = witness.who, witness.table
    if isinstance(event, public.SideChosen):
        return text.SEAT_CHOSEN.fill(who=who(event.player), seat=SIDES[event.side] if event.side else text.ANY)

    assert table is not None
    match event:
        case BoardDealt() | CardSuggested() | GuessingStopped():
            return text.tell_shared(event, witness)
        case public.SidesFormed():
            return Phrase("The sides were formed.", "サイドが決まりました。")
        case public.SideJoined():
            return Phrase("{who} is on {side}.", "{who}は{side}です。").fill(
                who=who(event.player), side=SIDES[event.side]
            )
        case public.TurnBegan(turns_left=0):
            return Phrase("No turns are left, so it is sudden death.", "ターンがなくなり、サドンデスに入りました。")
        case public.TurnBegan(giver="a" | "b" as giver):
            said = Phrase("{side} gives a clue (turns left: {left}).", "{side}がヒントを出します（残り{left}ターン）。")
            return said.fill(side=SIDES[giver], left=event.turns_left)
        case public.TurnBegan():
            return Phrase("Turns left: {left}.", "残り{left}ターンです。").fill(left=event.turns_left)
        case public.DuetClueGiven():
            return text.CLUE_GIVEN.fill(who=who(event.by), clue=text.clue_text(event.word, event.count))
        case public.CluePenalised():
            cost = Phrase("A foul{near} (turns left: {left})", "反則{near}で残り{left}ターン")
            return text.penalty(cost.fill(left=event.turns_left, near="{near}"), event.rule, event.board_word)
        case public.DuetCardGuessed():
            return text.GUESSED.fill(who=who(event.by), word=table.cards[event.card].word, found=_FOUND[event.identity])
        case public.KeyDone():
            said = Phrase(
                "The agents of {side}'s key are all found.", "{side}のキーのエージェントは全員見つかりました。"
            )
            return said.fill(side=SIDES[event.side])
        case public.DuetFinished():
            return ending(event.outcome, table).sentence


def ending(outcome: public.DuetOutcome, table: DuetTable) -> Ending:
    if outcome.reason == "agents_found":
        return Ending(
            text.MISSION_COMPLETE, Phrase("All 15 agents were found.", "15人のエージェントが全員見つかりました。")
        )
    why = Phrase("Time ran out", "時間切れです")
    if outcome.reason == "assassin":
        why = Phrase("An assassin was guessed", "暗殺者を回答してしまいました")
    said = Phrase("{why} (agents left: {left}).", "{why}（残りのエージェントは{left}人）。")
    return Ending(text.MISSION_FAILED, said.fill(why=why, left=table.agents_left))


WORDING = Wording(
    title=Phrase("Codenames Duet", "コードネーム デュエット"),
    pitch=Phrase(
        "Made for two: give each other clues, and find 15 agents together.",
        "ふたりで遊べる協力ゲーム。ヒントを出し合って、15人のエージェントを探します。",
    ),
    rules=rulebook.RULES,
    options=rulebook.OPTIONS,
    tell=tell,
    ending=ending,
)
