"""Codenames in a chat."""

from collections.abc import Callable, Iterator, Mapping
from re import Match as Found
from typing import TypeVar

from chalicelib.games.codenames.actions import Cover
from chalicelib.games.codenames.events import (
    IDENTITIES,
    ROLES,
    TEAM_NAMES,
    TEAMS,
    Identity,
    Phase,
    Role,
    Team,
    seat_name,
)
from chalicelib.games.codenames.view import CodenamesKey, CodenamesTable, challenger, offers
from chalicelib.sdk import Phrase, PlayerId, fold
from chalicelib.sdk.chat import (
    ANYTHING,
    Body,
    Button,
    ChatView,
    Choices,
    Command,
    Grid,
    Heading,
    Part,
    Prompt,
    Script,
    Text,
    Tile,
    Tone,
    Variant,
    bare,
    in_lobby,
)
from chalicelib.wordgames import chat_screens as screens
from chalicelib.wordgames.actions import NOT_ON_THE_BOARD
from chalicelib.wordgames.chat import CLUE, GUESS, PASS, WORDS, card_called
from chalicelib.wordgames.events import ANY

CodenamesView = ChatView[CodenamesTable]
KeyT = TypeVar("KeyT")

# なし is also a pear, so there is a second way to say it.
NO_CARD = (Phrase("none", "なし"), Phrase("no card", "しない"))


def _either(*phrases: Phrase) -> str:
    return "|".join(word for phrase in phrases for word in phrase)


def _chosen(choices: Mapping[KeyT, Phrase], word: str | None) -> KeyT | None:
    return next((key for key, phrase in choices.items() if fold(word or "") in phrase), None)


def _read_sit(view: CodenamesView, found: Found[str]) -> Body:
    return {"type": "sit", "team": _chosen(TEAMS, found["team"]), "role": _chosen(ROLES, found["role"])}


def _read_cover(view: CodenamesView, found: Found[str]) -> Body:
    card = card_called(view, found[0])
    if card is None and not any(fold(found[0]) in phrase for phrase in NO_CARD):
        raise NOT_ON_THE_BOARD(word=found[0])
    return {"type": "cover", "card": card}


def _in(phase: Phase) -> Callable[[CodenamesView], bool]:
    return lambda view: bool(view.in_play and view.table and view.table.phase == phase)


def _awaited_in(phase: Phase) -> Callable[[CodenamesView, PlayerId], bool]:
    return lambda view, player: _in(phase)(view) and player in view.waiting_for


def _may_be_challenged(view: CodenamesView) -> bool:
    return bool(view.in_play and view.table and challenger(view.table))


SIT = Command(
    verb=Phrase("sit", "席"),
    takes=f"(?=.)(?P<team>{_either(*TEAMS.values(), ANY)})?(?:チーム)?[ の・]?(?P<role>{_either(*ROLES.values(), ANY)})?",
    read=_read_sit,
    does=Phrase("choose a seat", "席を選ぶ"),
    example=Phrase("red spymaster", "赤 スパイマスター"),
    helps=in_lobby,
)
CHALLENGE = Command(
    verb=Phrase("challenge", "異議"),
    aliases=("異議あり", "いぎあり"),
    read=bare("challenge"),
    meant=lambda view, found, sender: bool(sender) and _may_be_challenged(view),
    does=Phrase("object to the other spymaster's clue", "相手のヒントに異議を出す"),
    helps=_may_be_challenged,
)
CONCEDE = Command(
    verb=Phrase("concede", "認める"),
    aliases=("認めます", "みとめる"),
    read=bare("concede"),
    meant=lambda view, found, sender: bool(sender) and _in("challenge")(view),
    due=_awaited_in("challenge"),
    does=Phrase("accept a challenge, and the penalty", "異議を認めてペナルティを受ける"),
    helps=_in("challenge"),
)
STAND = CONCEDE._replace(
    verb=Phrase("stand", "続行"),
    aliases=("ぞっこう",),
    read=bare("stand"),
    does=Phrase("reject a challenge", "異議を退けて続ける"),
)
COVER = Command(
    verb=Phrase("cover", "覆う"),
    aliases=("おおう", "覆います"),
    takes=ANYTHING,
    sentence="「{}」を覆う",
    read=_read_cover,
    meant=lambda view, found, sender: view.in_play,
    due=_awaited_in("cover"),
    private=True,
    does=Phrase("cover an agent, or none; choose from your secret", "エージェントを覆う（「ひみつ」から選びます）"),
    example=Phrase("apple", "りんご"),
    helps=_in("cover"),
)

COMMANDS = (SIT, WORDS, CLUE, GUESS, PASS, CHALLENGE, CONCEDE, STAND, COVER)
VARIANTS = (
    Variant(Phrase("auto", "おまかせ"), "mode", "auto"),
    Variant(Phrase("teams", "チーム戦"), "mode", "teams"),
    Variant(Phrase("coop", "協力"), "mode", "coop", ("co-op", "協力モード")),
    Variant(Phrase("shared_spymaster", "共通スパイマスター"), "mode", "shared_spymaster", ("shared spymaster",)),
    Variant(Phrase("shared_operative", "共通諜報員"), "mode", "shared_operative", ("shared operatives",)),
)
LISTED: tuple[Identity, ...] = ("red", "blue", "assassin")
TONES: dict[Identity, Tone] = {"red": "red", "blue": "blue", "bystander": "sand", "assassin": "black"}


def lobby(view: CodenamesView) -> Iterator[Part]:
    language = view.language
    yield Text(view.say("Choose a seat, or leave it to chance.", "席は選んでも、おまかせでもOKです。"), "note")
    yield from (Choices([_sit(view, team, role) for team in TEAMS]) for role in ROLES)
    if any(view.seats.values()):
        yield Choices([view.button(SIT, ANY.say(language), label=view.say("Any seat", "おまかせに戻す"))])


def heading(view: CodenamesView, table: CodenamesTable) -> Heading:
    team = TEAM_NAMES[table.turn].say(view.language)
    enemy = table.teams[table.turn].spymaster is None
    title = view.say("The enemy's turn", "敵のターン") if enemy else view.say(f"{team}'s turn", f"{team}のターン")
    return Heading(title, table.turn, _call(view, table))


def _call(view: CodenamesView, table: CodenamesTable) -> str:
    who = view.who(*view.awaited_people)
    match table.phase:
        case "clue":
            return screens.call_to_clue(view)
        case "guess":
            return screens.call_to_guess(view)
        case "challenge":
            return view.say(f"{who}, do you concede or stand?", f"{who}、異議を認めますか？それとも続行しますか？")
        case "cover" if table.mode == "coop":
            return view.say(
                f"{who}, tap Secret and cover an enemy agent.",
                f"{who}、「ひみつ」から敵のエージェントを1枚覆ってください。",
            )
        case "cover":
            return view.say(
                f"{who}, you may cover one of your agents. Tap Secret to choose.",
                f"{who}、味方のエージェントを1枚覆えます。「ひみつ」から選んでください。",
            )


def board(view: CodenamesView, table: CodenamesTable) -> Iterator[Part]:
    if clue := table.clue:
        left = clue.guesses_left
        cap = "" if left is None else view.say(f" · Guesses left: {left}", f"（あと{left}回まで）")
        yield Text(screens.running_clue(view, clue) + cap)
    yield screens.grid(
        [
            _card(view, card.word, card.identity)
            if card.identity
            else Tile(card.word, sends=view.sends(GUESS, card.word) if table.phase == "guess" else None)
            for card in table.cards
        ]
    )
    yield from screens.suggestions(view, table)
    yield Choices(list(_moves(view, table)))
    yield from _sides(view, table)


def reveal(view: CodenamesView, table: CodenamesTable, hidden: CodenamesKey) -> Iterator[Part]:
    yield _key(view, table, hidden, fade_covered=False)
    yield from _sides(view, table)


def secret(view: CodenamesView, table: CodenamesTable, player: PlayerId, own: CodenamesKey | None) -> Iterator[Part]:
    seat = seat_name(**dict(view.seats[player])).say(view.language)
    yield Text(view.say(f"Your seat: {seat}", f"あなたの席：{seat}"), "lead")
    if own is None:
        yield Text(view.say("Only spymasters see the key.", "正解を見られるのはスパイマスターだけです。"))
        return
    yield _key(view, table, own, fade_covered=True)
    for identity in LISTED:
        cards = zip(table.cards, own.key, strict=True)
        words = view.listed(card.word for card, is_ in cards if is_ == identity and card.identity is None)
        yield Text(IDENTITIES[identity].say(view.language) + view.say(": ", "：") + words)
    if covers := [offer.card for offer in offers(table, own, player) if isinstance(offer, Cover)]:
        yield Text(view.say("Which agent do you cover?", "どのエージェントを覆いますか？"), "lead")
        yield Choices([_cover(view, table, card) for card in covers])


def _sit(view: CodenamesView, team: Team, role: Role) -> Button:
    label = seat_name(team, role).say(view.language).capitalize()
    return view.button(SIT, TEAMS[team].say(view.language), ROLES[role].say(view.language), label=label)


def _moves(view: CodenamesView, table: CodenamesTable) -> Iterator[Button | Prompt]:
    yield from screens.clue_or_pass(view, table)
    if table.phase == "challenge":
        yield from (view.button(CONCEDE), view.button(STAND))
    elif challenger(table):
        yield view.button(CHALLENGE)


def _cover(view: CodenamesView, table: CodenamesTable, card: int | None) -> Button:
    if card is not None:
        return view.button(COVER, table.cards[card].word, label=table.cards[card].word)
    first, second = (phrase.say(view.language) for phrase in NO_CARD)
    none = first if card_called(view, first) is None else second
    return view.button(COVER._replace(sentence=""), none, label=view.say("Cover none", "覆わない"))


def _sides(view: CodenamesView, table: CodenamesTable) -> Iterator[Text]:
    for team in TEAMS:
        side, name = table.teams[team], TEAM_NAMES[team].say(view.language)
        name += "" if side.spymaster else view.say(" (the enemy)", "（敵）")
        yield Text(view.say(f"{name}: {side.left} left", f"{name}　残り{side.left}枚"))
        if side.spymaster:
            spymaster, operatives = view.names[side.spymaster], view.listed(view.names[p] for p in side.operatives)
            en, ja = (
                f"Spymaster: {spymaster} · Operatives: {operatives}",
                f"スパイマスター：{spymaster}／諜報員：{operatives}",
            )
            yield Text(view.say(en, ja), "note")
        stood = [clue for clue in table.clues if clue.team == team and clue.ruling in (None, "stood")]
        yield from screens.past_clues(view, stood)


def _key(view: CodenamesView, table: CodenamesTable, hidden: CodenamesKey, *, fade_covered: bool) -> Grid:
    tiles = [
        screens.on_key(_card(view, card.word, identity), covered=bool(card.identity), fade_covered=fade_covered)
        for card, identity in zip(table.cards, hidden.key, strict=True)
    ]
    return screens.grid(tiles)


def _card(view: CodenamesView, word: str, identity: Identity) -> Tile:
    return Tile(word, TONES[identity], IDENTITIES[identity].say(view.language))


SCRIPT = Script(
    variants=VARIANTS,
    commands=COMMANDS,
    lobby=lobby,
    seat=lambda seat: seat_name(seat.team, seat.role),
    heading=heading,
    board=board,
    turns=lambda table: len(table.clues),
    tone=lambda outcome: TONES[outcome.winner],
    reveal=reveal,
    secret=secret,
)
