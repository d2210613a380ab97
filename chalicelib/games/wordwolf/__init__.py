"""Word Wolf (ワードウルフ), devised by Susumu Kawasaki: a few players hold a different word, and do not know it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from chalicelib import sdk
from chalicelib.sdk import Button, Buttons, Event, Grid, Option, Phrase, PlayerId, Reason, Row, Shown, Text, Tile

Phase = Literal["talk", "runoff", "comeback"]
Spellings = tuple[str, ...]
"""A word as it is shown, and then the other ways to write or read it."""

LATER_SECONDS = 60
"""The clock of a run-off and of a comeback."""

RULEBOOK = [
    sdk.Paragraph(
        "Everybody is given a word. Most have the same one, but the wolves have another that is much like it.",
        "全員にお題が配られます。ほとんどの人は同じお題ですが、ウルフだけはよく似た別のお題です。",
    ),
    sdk.Paragraph(
        "Nobody is told which they are. Talk about your word without saying it, and work out who differs. It may be you!",
        "自分がウルフかどうかは、だれにも知らされません。お題そのものは言わずに話し合い、お題が違う人を探しましょう。あなたかもしれません！",
    ),
    sdk.Paragraph(
        "Vote in secret for somebody else, at any time. You may change your vote until everybody has voted.",
        "話しながら、あやしい人にこっそり投票します。全員が投票するまでは、何度でも変えられます。",
    ),
    sdk.Paragraph(
        "Whoever has the most votes is accused. A tie is run off once. Accusing a citizen, or tying again, lets the wolves win.",
        "いちばん票を集めた人が追放されます。同票なら1回だけ決選投票です。市民を追放したり、また同票になったりすると、ウルフの勝ちです。",
    ),
    sdk.Paragraph(
        "An accused wolf has one try at the citizens' word. If it is right, the wolves win after all. If not, the citizens win.",
        "追放されたウルフは、市民のお題を1回だけ答えられます。当たればウルフの逆転勝ち、外れれば市民の勝ちです。",
    ),
]
BRIEFING = sdk.Briefing(
    Phrase("Citizen or wolf? Not even you know", "市民かウルフか、自分にもわかりません"),
    Phrase(
        "As a citizen, a wolf gets the most votes. As a wolf, you escape, or are caught and name the citizens' word.",
        "市民なら、ウルフを最多票にする。ウルフなら、逃げきるか、見つかっても市民のお題を当てる。",
    ),
    Phrase(
        "As a citizen, the wolves escape or name your word. As a wolf, you are caught and miss it.",
        "市民なら、ウルフに逃げられるか、お題を当てられる。ウルフなら、見つかって、お題も当てられない。",
    ),
    Phrase(
        "Talk about your word without saying it. Then vote for whoever seems to have another.",
        "お題そのものは言わずに話し合い、お題が違いそうな人に投票しましょう。",
    ),
)

# The lobby

LANGUAGE = Option(
    Phrase("Words", "お題の言語"),
    Phrase("The language of the words.", "配られるお題の言語です。"),
    {"ja": Phrase("Japanese", "日本語"), "en": Phrase("English", "英語")},
)
WOLVES = Option(
    Phrase("Wolves", "ウルフの人数"), Phrase("There must be more citizens than wolves.", "市民より少なくしてください。")
)
TALK = Option(
    Phrase("Time to talk", "話し合いの時間"),
    Phrase(
        "Seconds for the talk. After that, any player may close the ballot. A run-off and a comeback have 60.",
        "話し合いの秒数です。過ぎると、だれでも投票を締め切れます。決選投票と逆転チャンスは60秒です。",
    ),
    in_play=True,
    is_clock=True,
)
TOO_MANY_WOLVES = Reason(
    "not_enough_players",
    "{wolves} wolves need {needed} players or more. Wait for more, or have fewer wolves.",
    "ウルフが{wolves}人のときは{needed}人以上必要です。人が集まるのを待つか、ウルフを減らしてください。",
)


class WordWolfOptions(sdk.Options):
    language: Annotated[sdk.Language, LANGUAGE] = "ja"
    """If it is left out, it follows `Accept-Language`."""
    wolves: Annotated[int, Field(ge=1, le=5), WOLVES] = 1
    talk_seconds: Annotated[Annotated[int, Field(ge=30, le=1800)] | None, TALK] = 180


Context = sdk.Context[WordWolfOptions]

# What players do


class Vote(sdk.Action, private=True):
    """Votes in secret for somebody else, or changes that vote. The last missing vote closes the ballot."""

    verb = Phrase("vote", "投票")
    target: PlayerId


class Answer(sdk.Action, prompt=True, private=True):
    """The accused wolf's one try at the citizens' word."""

    verb = Phrase("answer", "回答")
    word: sdk.ShortText


NOT_THE_TIME = Reason("wrong_phase", "It is not the time for that.", "いまはその時間ではありません。")
NO_CANDIDATE = Reason("illegal_move", "Vote for a candidate other than yourself.", "自分以外の候補に投票してください。")

# What happens

NO_VOTES = Phrase("Nobody voted.", "投票はありませんでした。")


class WordsDealt(Event, stored="wordwolf.words_dealt"):
    """Each player was given a word."""

    sentence = Phrase("The words were dealt. Talk!", "お題が配られました。話し合いスタート！")
    players: tuple[PlayerId, ...]


class SealedWords(WordsDealt, hidden=True):
    wolves: tuple[PlayerId, ...]
    citizens_word: Spellings
    """A word is a list of its spellings, of which the first is shown."""
    wolves_word: Spellings
    language: sdk.Language
    met: tuple[str, ...]
    """The groups that the room has met in this language, this one last, each by its first word."""


class Voted(Event, stored="wordwolf.voted"):
    """A player voted, or voted again. Their target stays secret until the ballot closes."""

    sentence = Phrase("{player} voted.", "{player}が投票しました。")
    player: PlayerId


class SealedVote(Voted, hidden=True):
    target: PlayerId
    """The vote replaces this player's earlier one in the open ballot."""


class BallotClosed(Event, stored="wordwolf.ballot_closed", ends_step=True):
    """The votes were shown. `most` is whoever had the most, perhaps several or nobody."""

    votes: dict[PlayerId, PlayerId]
    most: tuple[PlayerId, ...]

    def tell(self, witness: sdk.Witness[object]) -> Phrase:
        said = Phrase("{who} had the most votes.", "最多票は{who}でした。")
        if len(self.most) != 1:
            said = Phrase("The votes were tied: {who}.", "{who}が同票でした。")
        return said.fill(who=witness.who(*self.most)) if self.most else NO_VOTES


class RunoffBegan(Event, stored="wordwolf.runoff_began"):
    """Everybody votes again, among the tied."""

    sentence = Phrase("There is a run-off.", "決選投票です。")
    candidates: tuple[PlayerId, ...]


class ComebackBegan(Event, stored="wordwolf.comeback_began"):
    """The accused is a wolf, and may answer."""

    sentence = Phrase("{wolf} is a wolf!", "{wolf}はウルフでした！")
    wolf: PlayerId


class Answered(Event, stored="wordwolf.answered"):
    """The accused wolf tried for the citizens' word."""

    sentence = Phrase("{by} answered “{word}”.", "{by}の回答は「{word}」でした。")
    by: PlayerId
    word: str


class WordWolfOutcome(sdk.Outcome, stored="wordwolf.ended"):
    """The `citizens` won by `caught`, or the `wolves` won by `escaped` or `comeback`."""

    winner: Literal["citizens", "wolves"]
    reason: Literal["caught", "escaped", "comeback"]


WordWolfEvent = SealedWords | SealedVote | BallotClosed | RunoffBegan | ComebackBegan | Answered | WordWolfOutcome


UNDEALT = SealedWords(players=(), wolves=(), citizens_word=(), wolves_word=(), language="ja", met=())


class State(NamedTuple):
    deal: SealedWords = UNDEALT
    phase: Phase = "talk"
    candidates: tuple[PlayerId, ...] = ()
    votes: Mapping[PlayerId, PlayerId] = {}
    """The open ballot."""
    ballots: tuple[dict[PlayerId, PlayerId], ...] = ()
    accused: PlayerId | None = None

    def word_of(self, player: PlayerId) -> str:
        return (self.deal.wolves_word if player in self.deal.wolves else self.deal.citizens_word)[0]


def evolve(state: State, event: WordWolfEvent) -> State:
    match event:
        case SealedWords():
            return State(event, candidates=event.players)
        case SealedVote():
            return state._replace(votes={**state.votes, event.player: event.target})
        case BallotClosed():
            accused = event.most[0] if len(event.most) == 1 else None
            return state._replace(votes={}, ballots=(*state.ballots, event.votes), accused=accused)
        case RunoffBegan():
            return state._replace(phase="runoff", candidates=event.candidates)
        case ComebackBegan():
            return state._replace(phase="comeback")
    return state


# The rules


@cache
def groups(language: sdk.Language) -> dict[str, list[Spellings]]:
    """Reads `ja.txt` or `en.txt`, where commas part the words of a group, and slashes the spellings of a word."""
    lines = Path(__file__).with_name(f"{language}.txt").read_text("utf-8").splitlines()
    found = ([tuple(word.split("/")) for word in line.split(", ")] for line in lines if not line.startswith("#"))
    return {group[0][0]: group for group in found}


def check_start(state: State, players: Sequence[PlayerId], options: WordWolfOptions) -> None:
    if len(players) <= 2 * options.wolves:
        raise TOO_MANY_WOLVES(wolves=options.wolves, needed=2 * options.wolves + 1)


def start(state: State, context: Context) -> list[Event]:
    players, language, rng = context.players, context.options.language, context.rng
    earlier = context.memory.get(language, ())
    met = () if groups(language).keys() <= set(earlier) else earlier
    group = rng.choice([name for name in groups(language) if name not in (met or earlier[-1:])])
    one, other = rng.sample(groups(language)[group], 2)
    chosen = rng.sample(players, context.options.wolves)
    wolves = tuple(player for player in players if player in chosen)
    dealt = {"wolves": wolves, "citizens_word": one, "wolves_word": other, "language": language, "met": (*met, group)}
    return [SealedWords.of(context, **dealt)]


def decide(state: State, context: Context, player: PlayerId, action: Vote | Answer) -> list[Event]:
    if isinstance(action, Answer):
        is_right = _letters(action.word) in map(_letters, state.deal.citizens_word)
        return [Answered(by=player, word=action.word), _ended(state, "comeback" if is_right else "caught")]
    vote = SealedVote(player=player, target=action.target)
    state = evolve(state, vote)
    return [vote, *(_tally(state) if len(state.votes) == len(state.deal.players) else ())]


def call_time(state: State, context: Context) -> list[Event]:
    return [_ended(state, "caught")] if state.phase == "comeback" else _tally(state)


def remember(state: State, memory: sdk.Memory, persons: Mapping[PlayerId, str]) -> sdk.Memory:
    return {**memory, state.deal.language: state.deal.met} if state.deal.met else memory


def _tally(state: State) -> list[Event]:
    """Everything is listed in the order of the seats, so that the order of voting changes nothing."""
    players, counts = state.deal.players, Counter(state.votes.values())
    most = tuple(player for player in players if 0 < counts[player] == max(counts.values()))
    closed = BallotClosed(votes={player: state.votes[player] for player in players if player in state.votes}, most=most)
    if len(most) > 1 and state.phase == "talk":
        return [closed, RunoffBegan(candidates=most)]
    if len(most) == 1 and most[0] in state.deal.wolves:
        return [closed, ComebackBegan(wolf=most[0])]
    return [closed, _ended(state, "escaped")]


def _ended(state: State, reason: Literal["caught", "escaped", "comeback"]) -> WordWolfOutcome:
    winners = tuple(player for player in state.deal.players if (player in state.deal.wolves) != (reason == "caught"))
    return WordWolfOutcome(winner="citizens" if reason == "caught" else "wolves", reason=reason, winners=winners)


def _letters(word: str) -> str:
    """An answer counts whatever its kana, case, spaces and punctuation."""
    return "".join(filter(str.isalnum, sdk.fold_word(word)))


# What is shown


class WordWolfTable(Shown):
    phase: Phase
    players: tuple[PlayerId, ...]
    voted: tuple[PlayerId, ...]
    """Who has voted in the open ballot."""
    candidates: tuple[PlayerId, ...]
    ballots: tuple[dict[PlayerId, PlayerId], ...]
    """The closed ballots, each with every voter's target."""
    accused: PlayerId | None
    wolves: int
    """How many there are."""


class WordWolfSecret(Shown):
    word: str
    vote: PlayerId | None
    """Your target in the open ballot."""


class WordWolfReveal(Shown):
    words: dict[PlayerId, str]
    wolves: tuple[PlayerId, ...]


def table(state: State) -> WordWolfTable:
    voted = tuple(player for player in state.deal.players if player in state.votes)
    return WordWolfTable.of(state, players=state.deal.players, voted=voted, wolves=len(state.deal.wolves))


def secret(state: State, player: PlayerId) -> WordWolfSecret:
    return WordWolfSecret(word=state.word_of(player), vote=state.votes.get(player))


def reveal(state: State) -> WordWolfReveal:
    return WordWolfReveal.of(state.deal, words={player: state.word_of(player) for player in state.deal.players})


def waiting_for(table: WordWolfTable) -> list[PlayerId]:
    return [table.accused] if table.accused else [player for player in table.players if player not in table.voted]


def offers(table: WordWolfTable, secret: WordWolfSecret | None, player: PlayerId) -> Iterator[sdk.Offer]:
    if table.phase != "comeback":
        yield from (Vote(target=other) for other in table.candidates if other != player)
    elif player == table.accused:
        yield Answer.prompt(word={"type": "string", "minLength": 1, "maxLength": 32})


def why_not(table: WordWolfTable, player: PlayerId, action: Vote | Answer) -> sdk.Refusal | None:
    if isinstance(action, Answer) != (table.phase == "comeback"):
        return NOT_THE_TIME()
    return NO_CANDIDATE() if isinstance(action, Vote) else None


def ending(outcome: WordWolfOutcome, table: WordWolfTable) -> sdk.Ending:
    if outcome.reason == "caught":
        why = Phrase("A wolf was caught.", "ウルフを見破りました。")
        return sdk.Ending(Phrase("The citizens win", "市民の勝ち"), why)
    why = Phrase("The vote decided nothing.", "追放する人が決まりませんでした。")
    if outcome.reason == "comeback":
        why = Phrase("The wolf named the citizens' word.", "ウルフが市民のお題を言い当てました。")
    elif table.accused:
        why = Phrase("A citizen was accused.", "追放されたのは市民でした。")
    return sdk.Ending(Phrase("The wolves win", "ウルフの勝ち"), why)


# The story

TIED = Phrase("{most} tied for the most votes.", "最多票は{most}で、同票でした。")
CAUGHT = Phrase(
    "{most}, a wolf with “{odd}”, was caught with {top} of {cast} votes.",
    "{cast}票中{top}票で{most}を追放すると、お題が「{odd}」のウルフでした。",
)
WRONGED = Phrase("{most}, a citizen, got {top} of {cast} votes.", "{cast}票中{top}票で、市民の{most}が追放されました。")
ESCAPED = Phrase(
    "{wolves} had the odd word, “{odd}”, and got away{how}.", "「{odd}」のウルフ、{wolves}は{how}逃げ切りです。"
)
NAMED = Phrase("{by} guessed “{word}”, so the wolves won.", "{by}が市民のお題「{word}」を当て、ウルフの逆転勝ちです。")
MISSED = Phrase("{by} tried “{tried}”, but it was “{word}”.", "{by}の回答は「{tried}」、正解は「{word}」でした。")


def story(hindsight: sdk.Hindsight) -> Iterator[sdk.Highlight]:
    deal = next(event for _, event in hindsight if isinstance(event, SealedWords))
    end, outcome = next((version, event) for version, event in hindsight if isinstance(event, WordWolfOutcome))
    words = {"word": deal.citizens_word[0], "odd": deal.wolves_word[0]}
    for version, event in hindsight:
        who = partial(hindsight.who, version)
        if isinstance(event, Answered):
            said, weight = (NAMED, 3) if outcome.reason == "comeback" else (MISSED, 1)
            yield sdk.Highlight(version, said.fill(by=who(event.by), tried=event.word, **words), weight)
        elif isinstance(event, BallotClosed):
            votes, most = list(event.votes.values()), event.most
            said = NO_VOTES if not most else TIED if most[1:] else CAUGHT if most[0] in deal.wolves else WRONGED
            top = max(map(votes.count, votes), default=0)
            is_close = said is WRONGED and top - max(map(votes.count, deal.wolves)) == 1
            how = Phrase(" by one vote", "1票差で") if is_close else ""
            said = said.then(ESCAPED) if version == end else said
            told = said.fill(top=top, cast=len(votes), most=who(*most), wolves=who(*deal.wolves), how=how, **words)
            yield sdk.Highlight(version, told, 2)


# The screen

View = sdk.Viewer[WordWolfTable]

TITLES = {
    "talk": Phrase("Talk", "話し合い"),
    "runoff": Phrase("Run-off", "決選投票"),
    "comeback": Phrase("Comeback", "逆転チャンス"),
}
CALLS = {
    "talk": Phrase(
        "Talk about your word without saying it, and vote for whoever seems to have another.",
        "お題そのものは言わずに話し合い、お題が違いそうな人に投票してください。",
    ),
    "runoff": Phrase("Vote again, for one of: {who}.", "{who}のどなたかに、もう一度投票してください。"),
    "comeback": Phrase(
        "{who}, name the citizens' word and the wolves still win. Citizens, do not say it yet!",
        "{who}は、市民のお題を当てれば逆転勝ちです。市民のみなさんは、お題をまだ言わないでください。",
    ),
}


def screen(view: View) -> sdk.Screen:
    table, own = view.table, _own(view, view.secret) if view.secret and not view.reveal else ()
    parts = [*own, *(_revealed(view, view.reveal) if view.reveal else ()), *_ballots(view)]
    call = CALLS[table.phase].fill(who=view.who(*([table.accused] if table.accused else table.candidates)))
    tone: sdk.Tone = "plain" if view.outcome is None else "red" if view.outcome.winner == "wolves" else "blue"
    return sdk.Screen(view.read(TITLES[table.phase]), parts, view.read(call), tone)


def _own(view: View, own: WordWolfSecret) -> Iterator[sdk.Part]:
    yield Grid([Row([Tile(own.word, "sand")], view.say("Your word", "あなたのお題"))], private=True)
    if view.offer(Vote):
        yours = view.say("your vote", "あなたの1票")
        tiles = [
            Tile(view.names[other], *(("green", yours) if other == own.vote else ("plain", "")), action=offer)
            for other in view.table.candidates
            if (offer := view.offer(Vote(target=other)))
        ]
        yield Grid(_rows(tiles, view.say("Who is a wolf? Tap to vote", "ウルフはだれ？ タップで投票")), private=True)
    elif own.vote:  # A replay offers nothing.
        yield Text(view.say("Your vote: ", "あなたの1票：") + view.names[own.vote], private=True)
    labels = {"word": view.say("The citizens' word", "市民のお題")}
    yield Buttons([Button(view.say("Answer", "回答する"), view.offer(Answer), True, labels)], private=True)


def _revealed(view: View, hidden: WordWolfReveal) -> Iterator[sdk.Part]:
    for are_wolves, side in ((False, view.say("Citizens", "市民")), (True, view.say("Wolves", "ウルフ"))):
        players = [player for player in hidden.words if (player in hidden.wolves) == are_wolves]
        label = side + view.say(": ", "：") + view.listed(view.names[player] for player in players)
        yield Grid([Row([Tile(hidden.words[players[0]], "red" if are_wolves else "blue")], label)])


def _ballots(view: View) -> Iterator[sdk.Part]:
    table, names = view.table, view.names
    if view.waiting_for and not table.accused:
        done, waiting = view.say("✓ voted", "✓ 投票済み"), view.say("not yet", "まだ")
        tiles = [Tile(names[p], "green", done) if p in table.voted else Tile(names[p], "plain", waiting) for p in names]
        tally = f"{len(table.voted)}/{len(names)}"
        label = view.say(f"Wolves: {table.wolves} · Votes {tally}", f"投票 {tally}・ウルフは{table.wolves}人")
        yield Grid(_rows(tiles, label))
    titles = view.say("Votes", "投票の結果"), view.say("Run-off", "決選投票の結果")
    for title, ballot in zip(titles, table.ballots, strict=False):
        yield Text(title if ballot else "", "note")
        for target, count in Counter(ballot.values()).most_common():
            name, voters = names[target], view.listed(names[voter] for voter in ballot if ballot[voter] == target)
            yield Text(view.say(f"{name}: {count} (from {voters})", f"{name}　{count}票（{voters}から）"))


def _rows(tiles: Sequence[Tile], label: str) -> list[Row]:
    return [Row(tiles[start : start + 3], "" if start else label) for start in range(0, len(tiles), 3)]


WORDWOLF = sdk.Game(
    id="wordwolf",
    title=Phrase("Word Wolf", "ワードウルフ"),
    pitch=Phrase(
        "One of you has a slightly different word, and does not know it. Talk, and find out who.",
        "ひとりだけ、少し違うお題の人がいます。本人も知りません。おしゃべりで見つけ出そう。",
    ),
    rulebook=RULEBOOK,
    briefings=[BRIEFING],
    phrases=[Phrase("Same here!", "わかる！"), Phrase("Wait, what?", "えっ？"), Phrase("Suspicious…", "あやしい")],
    min_players=3,
    max_players=12,
    options=WordWolfOptions,
    actions=Vote | Answer,
    events=WordWolfEvent,
    initial=State(),
    check_start=check_start,
    start=start,
    decide=decide,
    call_time=call_time,
    clock=lambda table, seconds: seconds if table.phase == "talk" else LATER_SECONDS,
    evolve=evolve,
    remember=remember,
    table=table,
    secret=secret,
    reveal=reveal,
    waiting_for=waiting_for,
    offers=offers,
    why_not=why_not,
    ending=ending,
    story=story,
    screen=screen,
)
