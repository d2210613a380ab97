"""Codenames on a screen."""

from collections.abc import Iterator

from chalicelib.games.codenames.actions import Challenge, Concede, Cover, Stand
from chalicelib.games.codenames.events import IDENTITIES, TEAM_NAMES, TEAMS, Identity, seat_name
from chalicelib.games.codenames.view import CodenamesKey, CodenamesTable
from chalicelib.sdk import Button, Buttons, Grid, Part, PlayerId, Screen, Text, Tile, Tone, Viewer
from chalicelib.wordgames import screens
from chalicelib.wordgames.actions import Guess

View = Viewer[CodenamesTable]

LISTED: tuple[Identity, ...] = ("red", "blue", "assassin")
TONES: dict[Identity, Tone] = {"red": "red", "blue": "blue", "bystander": "sand", "assassin": "black"}


def screen(view: View) -> Screen:
    table, team = view.table, view.read(TEAM_NAMES[view.table.turn])
    enemy = table.teams[table.turn].spymaster is None
    title = view.say("The enemy's turn", "敵のターン") if enemy else view.say(f"{team}'s turn", f"{team}のターン")
    if view.reveal:
        parts: list[Part] = [_key(view, view.reveal, private=False), *_sides(view)]
    else:
        parts = [*_board(view), *_sides(view), *(_own(view, view.you, view.secret) if view.you else ())]
    return Screen(title, parts, _call(view), TONES[view.outcome.winner if view.outcome else table.turn])


def _call(view: View) -> str:
    who = view.who(*view.waiting_for)
    match view.table.phase:
        case "clue":
            return screens.call_to_clue(view)
        case "guess":
            return screens.call_to_guess(view)
        case "challenge":
            return view.say(
                f"{who}, was your clue a foul? If you concede, the turn ends and they get an agent. Otherwise, stand.",
                f"{who}、ヒントが反則だったと認めますか？認めるとターンが終わり、相手が1枚もらいます。反則でなければ「続行」です。",
            )
        case "cover" if view.table.mode == "coop":
            return view.say(f"{who}, cover an enemy agent.", f"{who}、敵のエージェントを1枚めくってください。")
        case "cover":
            return view.say(
                f"{who}, for that foul you may cover one of your agents.",
                f"相手の反則により、{who}は味方のエージェントを1枚めくって、正解済みにできます。",
            )


def _board(view: View) -> Iterator[Part]:
    if clue := view.table.clue:
        left = clue.guesses_left
        cap = (
            ""
            if left is None
            else view.say(f" · Guesses left: {left} (count + 1 in all)", f"（回答は枚数＋1回まで。あと{left}回）")
        )
        yield Text(screens.running_clue(view, clue) + cap)
    yield screens.grid(
        [
            _card(view, card.word, card.identity)
            if card.identity
            else Tile(card.word, action=view.offer(Guess(card=number)))
            for number, card in enumerate(view.table.cards)
        ]
    )
    yield from screens.suggestions(view)
    disputes = [Button(view.read(kind.verb).capitalize(), view.offer(kind)) for kind in (Challenge, Concede, Stand)]
    yield Buttons([*screens.clue_and_pass(view), *disputes])


def _sides(view: View) -> Iterator[Text]:
    for team in TEAMS:
        side, name = view.table.teams[team], view.read(TEAM_NAMES[team])
        name += "" if side.spymaster else view.say(" (the enemy)", "（敵）")
        yield Text(view.say(f"{name}: {side.left} left", f"{name}　残り{side.left}枚"))
        if side.spymaster:
            spymaster, operatives = view.names[side.spymaster], view.listed(view.names[p] for p in side.operatives)
            en = f"Spymaster: {spymaster} · Operatives: {operatives}"
            yield Text(view.say(en, f"スパイマスター：{spymaster}／諜報員：{operatives}"), "note")
        stood = [clue for clue in view.table.clues if clue.team == team and clue.ruling in (None, "stood")]
        yield from screens.past_clues(view, stood)


def _own(view: View, player: PlayerId, own: CodenamesKey | None) -> Iterator[Part]:
    cards, seat = view.table.cards, view.read(seat_name(**dict(view.seats[player])))
    yield Text(view.say(f"Your seat: {seat}", f"あなたの席：{seat}"), "lead", private=True)
    if own is None:
        yield Text(view.say("Only spymasters see the key.", "正解を見られるのはスパイマスターだけです。"), private=True)
        return
    yield _key(view, own, private=True)
    for identity in LISTED:
        left = (card.word for card, is_ in zip(cards, own.key, strict=True) if is_ == identity and not card.identity)
        yield Text(view.read(IDENTITIES[identity]) + view.say(": ", "：") + view.listed(left), private=True)
    if view.offer(Cover):
        yield Text(view.say("Which agent do you cover?", "どのエージェントをめくりますか？"), "lead", private=True)
        covers = [Button(card.word, view.offer(Cover(card=number))) for number, card in enumerate(cards)]
        yield Buttons(
            [*covers, Button(view.say("Cover none", "めくらない"), view.offer(Cover(card=None)))], private=True
        )


def _key(view: View, hidden: CodenamesKey, *, private: bool) -> Grid:
    tiles = [
        screens.on_key(_card(view, card.word, identity), covered=bool(card.identity), fade_covered=private)
        for card, identity in zip(view.table.cards, hidden.key, strict=True)
    ]
    return screens.grid(tiles, private=private)


def _card(view: View, word: str, identity: Identity) -> Tile:
    return Tile(word, TONES[identity], view.read(IDENTITIES[identity]))
