"""Forehead: everybody can see your card but you. Bet if you think that it is the highest, and fold if not."""

from collections.abc import Mapping
from typing import NamedTuple

import naisho
from naisho import Action, Button, Buttons, Event, Grid, Phrase, PlayerId, Row, Shown, Tile


class Bet(Action):
    verb = Phrase("bet", "勝負")


class Fold(Action):
    verb = Phrase("fold", "降りる")


class Dealt(Event, stored="forehead.dealt"):
    sentence = Phrase("The cards were dealt.", "カードが配られました。")


class SealedDeal(Dealt, hidden=True):
    cards: dict[PlayerId, int]


class Called(Event, stored="forehead.called", ends_step=True):
    player: PlayerId
    bets: bool

    def tell(self, witness: naisho.Witness[object]) -> Phrase:
        bet, folded = Phrase("{who} bet!", "{who}は勝負！"), Phrase("{who} folded.", "{who}は降りました。")
        return (bet if self.bets else folded).fill(who=witness.who(self.player))


class Ended(naisho.Outcome, stored="forehead.ended"):
    pass


class State(NamedTuple):
    cards: Mapping[PlayerId, int] = {}
    calls: Mapping[PlayerId, bool] = {}


def start(state: State, context: naisho.Context[naisho.Options]) -> list[Event]:
    cards = context.rng.sample(range(1, 14), len(context.players))
    return [SealedDeal(cards=dict(zip(context.players, cards, strict=True)))]


def decide(state: State, context: naisho.Context[naisho.Options], player: PlayerId, action: Bet | Fold) -> list[Event]:
    called = Called(player=player, bets=isinstance(action, Bet))
    calls, highest = evolve(state, called).calls, max(state.cards.values())
    if len(calls) < len(state.cards):
        return [called]
    winners = tuple(player for player, card in state.cards.items() if calls[player] == (card == highest))
    return [called, Ended(winner="right_callers", reason="all_called", winners=winners)]


def evolve(state: State, event: Event) -> State:
    match event:
        case SealedDeal():
            return State(event.cards)
        case Called():
            return state._replace(calls={**state.calls, event.player: event.bets})
    return state


class Table(Shown):
    calls: dict[PlayerId, bool]
    to_call: tuple[PlayerId, ...]


class Cards(Shown):
    cards: dict[PlayerId, int]


def table(state: State) -> Table:
    return Table.of(state, to_call=tuple(player for player in state.cards if player not in state.calls))


def secret(state: State, player: PlayerId) -> Cards:
    return Cards(cards={other: card for other, card in state.cards.items() if other != player})


def reveal(state: State) -> Cards:
    return Cards.of(state)


def screen(view: naisho.Viewer[Table]) -> naisho.Screen:
    said = {True: view.say("Bet", "勝負"), False: view.say("Fold", "降りる"), None: "…"}
    calls = [Tile(said[view.table.calls.get(player)], caption=name) for player, name in view.names.items()]
    parts: list[naisho.Part] = [Grid([Row(calls)])]
    if seen := view.reveal or view.secret:
        cards = [Tile(str(seen.cards.get(player, "?")), "sand", name) for player, name in view.names.items()]
        parts.append(Grid([Row(cards, view.say("Cards", "カード"))], private=not view.reveal))
    parts.append(
        Buttons([Button(said[True], view.offer(Bet()), primary=True), Button(said[False], view.offer(Fold()))])
    )
    return naisho.Screen(view.say("Is yours the highest?", "自分がいちばん大きい？"), parts)


FOREHEAD = naisho.Game(
    id="forehead",
    title=Phrase("Forehead", "おでこカード"),
    pitch=Phrase("Everybody can see your card but you.", "自分のカードだけが見えません。"),
    rulebook=[
        naisho.Paragraph(
            "The cards run from 1 to 13. In turn, bet if you think that yours is the highest, or else fold. Whoever is right wins.",
            "カードは1〜13です。順番に、自分がいちばん大きいと思えば勝負し、そうでなければ降ります。当てた人の勝ちです。",
        )
    ],
    min_players=2,
    max_players=5,
    actions=Bet | Fold,
    events=SealedDeal | Called | Ended,
    initial=State(),
    start=start,
    decide=decide,
    evolve=evolve,
    table=table,
    secret=secret,
    reveal=reveal,
    waiting_for=lambda table: table.to_call[:1],
    offers=lambda table, secret, player: [Bet(), Fold()] if player in table.to_call[:1] else [],
    ending=lambda outcome, table: naisho.Ending(
        Phrase("Cards up", "カードオープン"), Phrase("Whoever was right wins.", "当てた人の勝ちです。")
    ),
    screen=screen,
)
