"""Codenames in a chat."""

from collections.abc import Iterator

from chalicelib.games.codenames.actions import Cover
from chalicelib.games.codenames.chat import commands, headings
from chalicelib.games.codenames.chat.commands import COVER, NO_CARD, SIT, CodenamesView
from chalicelib.games.codenames.events import Identity, Role, Team
from chalicelib.games.codenames.text import IDENTITIES, ROLES, TEAM_NAMES, TEAMS, seat_name
from chalicelib.games.codenames.view import CodenamesKey, CodenamesSeat, CodenamesTable, challenger, offers
from chalicelib.sdk.chat.screen import Button, Choices, Grid, Part, Prompt, Text, Tile, Tone
from chalicelib.sdk.chat.script import Script
from chalicelib.sdk.models import PlayerId
from chalicelib.wordgames import chat_screens as screens
from chalicelib.wordgames.chat import GUESS, card_called
from chalicelib.wordgames.text import ANY

LISTED: tuple[Identity, ...] = ("red", "blue", "assassin")
TONES: dict[Identity, Tone] = {"red": "red", "blue": "blue", "bystander": "sand", "assassin": "black"}


def lobby(view: CodenamesView) -> Iterator[Part]:
    language = view.language
    yield Text(view.say("Choose a seat, or leave it to chance.", "席は選んでも、おまかせでもOKです。"), "note")
    yield from (Choices([_sit(view, team, role) for team in TEAMS]) for role in ROLES)
    if any(view.seats.values()):
        yield Choices([view.button(SIT, ANY.say(language), label=view.say("Any seat", "おまかせに戻す"))])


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
    seat = seat_name(view.seats[player]).say(view.language)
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
    label = seat_name(CodenamesSeat(team=team, role=role)).say(view.language).capitalize()
    return view.button(SIT, TEAMS[team].say(view.language), ROLES[role].say(view.language), label=label)


def _moves(view: CodenamesView, table: CodenamesTable) -> Iterator[Button | Prompt]:
    yield from screens.clue_or_pass(view, table)
    if table.phase == "challenge":
        yield from (view.button(commands.CONCEDE), view.button(commands.STAND))
    elif challenger(table):
        yield view.button(commands.CHALLENGE)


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
    variants=commands.VARIANTS,
    commands=commands.COMMANDS,
    lobby=lobby,
    seat=seat_name,
    heading=headings.heading,
    board=board,
    turns=lambda table: len(table.clues),
    tone=lambda outcome: TONES[outcome.winner],
    reveal=reveal,
    secret=secret,
)
