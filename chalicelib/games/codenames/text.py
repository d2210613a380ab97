"""Codenames in words: its pieces, events and endings."""

from chalicelib.games.codenames import public, rulebook
from chalicelib.games.codenames.events import Identity, Role, Team
from chalicelib.games.codenames.view import CodenamesSeat, CodenamesTable
from chalicelib.sdk.phrases import Phrase, listed
from chalicelib.sdk.wording import Ending, Witness, Wording
from chalicelib.wordgames.public import BoardDealt, CardSuggested, GuessingStopped
from chalicelib.wordgames.text import (
    ANY,
    CLUE_GIVEN,
    GUESSED,
    MISSION_COMPLETE,
    MISSION_FAILED,
    SEAT_CHOSEN,
    clue_text,
    penalty,
    tell_shared,
)

TEAMS: dict[Team, Phrase] = {"red": Phrase("red", "赤"), "blue": Phrase("blue", "青")}
TEAM_NAMES: dict[Team, Phrase] = {"red": Phrase("Red", "赤チーム"), "blue": Phrase("Blue", "青チーム")}
ROLES: dict[Role, Phrase] = {
    "spymaster": Phrase("spymaster", "スパイマスター"),
    "operative": Phrase("operative", "諜報員"),
}
IDENTITIES: dict[Identity, Phrase] = {
    "red": Phrase("Red", "赤"),
    "blue": Phrase("Blue", "青"),
    "bystander": Phrase("Bystander", "一般市民"),
    "assassin": Phrase("Assassin", "暗殺者"),
}
_FOUND: dict[Identity, Phrase] = {
    "red": Phrase("a red agent", "赤のエージェント"),
    "blue": Phrase("a blue agent", "青のエージェント"),
    "bystander": Phrase("a bystander", "一般市民"),
    "assassin": Phrase("the assassin", "暗殺者"),
}


def seat_name(seat: CodenamesSeat | public.SeatChosen) -> Phrase:
    chosen = [phrase for phrase in (seat.team and TEAMS[seat.team], seat.role and ROLES[seat.role]) if phrase] or [ANY]
    return Phrase(" ".join(phrase.en for phrase in chosen), "・".join(phrase.ja for phrase in chosen))


def tell(event: public.CodenamesPublicEvent, witness: Witness[CodenamesTable]) -> Phrase:
    who, table = witness.who, witness.table
    if isinstance(event, public.SeatChosen):
        return SEAT_CHOSEN.fill(who=who(event.player), seat=seat_name(event))

    assert table is not None
    match event:
        case public.TeamsFormed():
            return Phrase("The teams were formed.", "チームが決まりました。")
        case BoardDealt() | CardSuggested() | GuessingStopped():
            return tell_shared(event, witness)
        case public.OperativeJoined():
            said = Phrase("{who} guesses for {teams}.", "{who}は{teams}の諜報員です。")
            return said.fill(who=who(event.player), teams=listed(TEAM_NAMES[team] for team in event.teams))
        case public.TurnPassed() if table.teams[event.to].spymaster is None:
            return Phrase("It is the enemy's turn.", "敵のターンです。")
        case public.TurnPassed():
            return Phrase("It is {team}'s turn.", "{team}のターンです。").fill(team=TEAM_NAMES[event.to])
        case public.ClueGiven():
            return CLUE_GIVEN.fill(who=who(event.by), clue=clue_text(event.word, event.count))
        case public.ClueChallenged():
            return Phrase("{who} challenged the clue.", "{who}がヒントに異議を出しました。").fill(who=who(event.by))
        case public.ClueRuled():
            return _ruling(event)
        case public.CardGuessed():
            return GUESSED.fill(who=who(event.by), word=table.cards[event.card].word, found=_FOUND[event.identity])
        case public.AgentCovered():
            said = Phrase("“{word}”, {found}, was covered.", "{found}「{word}」が覆われました。")
            return said.fill(word=table.cards[event.card].word, found=_FOUND[event.team])
        case public.CoverDeclined():
            return Phrase("{team} covered nothing.", "{team}は覆わずに進めます。").fill(team=TEAM_NAMES[event.team])
        case public.CodenamesFinished():
            return _ending(event.outcome, table).sentence


def ending(outcome: public.CodenamesOutcome, table: CodenamesTable) -> Ending:
    title, reason = _ending(outcome, table)
    if outcome.score is None:
        return Ending(title, reason)
    scores = Phrase(
        "{why} Enemy agents left: {left} (the English rules' score; more is better). "
        "Covered: {score} (the Japanese rules'; fewer is better).",
        "{why}覆った敵は{score}枚（日本語版のスコア・少ないほど好成績）、残った敵は{left}枚（英語版のスコア・多いほど好成績）です。",
    )
    return Ending(title, scores.fill(why=reason, left=outcome.enemy_left, score=outcome.score))


def _ending(outcome: public.CodenamesOutcome, table: CodenamesTable) -> Ending:
    title = Phrase("{team} wins", "{team}の勝ち").fill(team=TEAM_NAMES[outcome.winner])
    reason = Phrase("Every {team} agent was found.", "{team}のエージェントが全員見つかりました。")
    if table.mode == "coop" and outcome.score is not None:
        title = MISSION_COMPLETE
    elif table.mode == "coop":
        title = MISSION_FAILED
        reason = Phrase("Every enemy agent was covered first.", "敵のエージェントが先に全員覆われました。")
    if outcome.reason == "assassin":
        reason = Phrase("The assassin was guessed.", "暗殺者を回答してしまいました。")
    return Ending(title, reason.fill(team=TEAMS[outcome.winner]))


def _ruling(ruled: public.ClueRuled) -> Phrase:
    if ruled.ruling == "stood":
        return Phrase("The clue stands.", "ヒントはそのまま有効です。")
    if ruled.rule is None:
        return Phrase(
            "The challenge was conceded, so the turn is lost.", "異議が認められ、ペナルティでターン終了です。"
        )
    return penalty(Phrase("A foul{near} loses the turn", "反則{near}でターン終了"), ruled.rule, ruled.board_word)


WORDING = Wording(
    title=Phrase("Codenames", "コードネーム"),
    pitch=Phrase(
        "Find your team's agents among 25 words, from one-word clues.",
        "ひとことのヒントを頼りに、25枚の単語から味方のエージェントを探します。",
    ),
    rules=rulebook.RULES,
    options=rulebook.OPTIONS,
    tell=tell,
    ending=ending,
)
