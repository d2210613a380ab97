"""A reader's whole board, in their language. It is made from their view alone, so it can tell them nothing more."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from chalicelib.matches.views.view import ShownScreen, View
from chalicelib.sdk import Button, Buttons, Grid, Language, Part, Phrase, Screen, Talk, Text, Viewer
from chalicelib.sdk.game import AnyGame, holds
from chalicelib.sdk.models import by_type, player_fields
from chalicelib.sdk.screens import Entry

OF_THE_MATCH = {"start": Phrase("Start", "開始"), "nudge": Phrase("Let the computer go on", "コンピュータを進める")}
"""The engine's actions without which a match would not go on."""


def with_screen(view: View, game: AnyGame, language: Language | None) -> View:
    if language is None:
        return view
    viewer: Viewer[Any] = Viewer(**viewer_fields(view, language), offers=view.legal_actions)
    title, parts, call, tone = screen(view, viewer, game)
    going_on = [Button(viewer.read(OF_THE_MATCH[e["type"]]), e) for e in viewer.offers if e["type"] in OF_THE_MATCH]
    parts = tidied([Text(call, "lead"), *parts, *unreached(parts, viewer, game), Buttons(going_on)])
    headline = len(tidied([Text(call), *_winners(viewer)]))
    shown = ShownScreen(language=language, title=title, tone=tone, headline=headline, parts=parts)
    return view.model_copy(update={"screen": shown})


def viewer_fields(view: View, language: Language) -> dict[str, Any]:
    shared = ("waiting_for", "options", "table", "outcome", "reveal", "you", "secret")
    return {name: getattr(view, name) for name in shared} | {
        "language": language,
        "names": {player.id: player.name for player in view.players},
        "seats": {player.id: player.seat for player in view.players},
    }


def screen(view: View, viewer: Viewer[Any], game: AnyGame) -> Screen:
    """The game's screen with a call, or the lobby's. Once the match is over, its result is the title and the call."""
    who = viewer.who(*view.waiting_for)
    to_start = viewer.say(f"{who} can start the match.", f"{who}が開始できます。")
    lobby = Screen(viewer.say("Lobby", "参加者募集"), _lobby(view, viewer, game), to_start)
    drawn = game.screen(viewer) if view.table else lobby
    drawn = drawn._replace(parts=tidied([*drawn.parts, *_bots(view, viewer)]))
    if view.verdict:
        title, reason = (viewer.say(said.en, said.ja) for said in (view.verdict.title, view.verdict.reason))
        return Screen(title, [*_winners(viewer), *drawn.parts], reason, drawn.tone if view.outcome else "plain")
    # Everybody reads the same call, so it has to suit those whom it names too.
    call = drawn.call or viewer.say(f"To play: {who}.", f"{who}の番です。")
    return drawn._replace(parts=[*drawn.parts, *_aims(viewer, game)], call=call)


def tidied(parts: Iterable[Part]) -> list[Part]:
    """Leaves out the buttons whose action is not offered, and the parts that are empty."""
    kept = (replace(p, buttons=[b for b in p.buttons if b.action]) if isinstance(p, Buttons) else p for p in parts)
    return [p for p in kept if (p.text if isinstance(p, Text) else p.rows if isinstance(p, Grid) else p.buttons)]


def unreached(parts: Iterable[Part], viewer: Viewer[Any], game: AnyGame) -> Iterator[Buttons]:
    """Gives a button for each of the reader's moves that these parts do not reach."""
    reached, kinds = list(_actions(parts)), by_type(game.actions)
    for entry in viewer.offers:
        if (kind := kinds.get(entry["type"])) and not issubclass(kind, Talk) and entry not in reached:
            fields = (viewer.names.get(v, v) if k in player_fields(kind) else v for k, v in arguments(entry).items())
            label = " ".join([viewer.read(kind.verb).capitalize(), *map(str, fields)])
            yield Buttons([Button(label, entry)], private=kind.is_private)


def seat_buttons(viewer: Viewer[Any], game: AnyGame) -> Iterator[Buttons]:
    if seating := game.seating:
        entries = (entry for entry in viewer.offers if entry["type"] in by_type(seating.action))
        yield Buttons([Button(viewer.read(seating.name(**arguments(entry))), entry) for entry in entries])


def _lobby(view: View, viewer: Viewer[Any], game: AnyGame) -> Iterator[Part]:
    for player in view.players:
        seat = viewer.read(game.seating.name(**dict(player.seat))) if game.seating and player.seat else ""
        noted = viewer.listed(filter(None, [viewer.say("bot", "ボット") if player.bot else "", seat]))
        yield Text(player.name + (viewer.say(f" ({noted})", f"（{noted}）") if noted else ""))
    yield from seat_buttons(viewer, game)


def _bots(view: View, viewer: Viewer[Any]) -> Iterator[Part]:
    """A game draws only names, so this says which of them are bots. A lobby marks them in its list."""
    if view.table and (bots := [player.name for player in view.players if player.bot]):
        yield Text(viewer.say("🤖 Played by a bot: ", "🤖 ボット：") + viewer.listed(bots), "note")


def _aims(viewer: Viewer[Any], game: AnyGame) -> Iterator[Part]:
    """Says how the reader wins and loses, from their briefing."""
    if viewer.you is None or viewer.table is None or viewer.reveal:
        return
    sources = (viewer.options, viewer.table, viewer.seats[viewer.you], viewer.secret)
    facts = {name: value for source in sources for name, value in dict(source or {}).items()}
    if own := next((briefing for briefing in game.briefings if holds(briefing.when, facts)), None):
        yield Text(viewer.say("Win: ", "勝ち：") + viewer.read(own.wins), "note", private=True)
        yield Text(viewer.say("Loss: ", "負け：") + viewer.read(own.loses), "note", private=True)


def _winners(viewer: Viewer[Any]) -> Sequence[Part]:
    who = viewer.who(*viewer.outcome.winners) if viewer.outcome else ""
    return [Text(viewer.say(f"🏆 Well played, {who}!", f"🏆 おめでとう、{who}！"))] if who else []


def arguments(entry: Entry) -> dict[str, Any]:
    return {name: value for name, value in entry.items() if name not in ("type", "step", "needs", "fields")}


def _actions(parts: Iterable[Part]) -> Iterator[Entry | None]:
    for part in parts:
        if isinstance(part, Grid):
            yield from (tile.action for row in part.rows for tile in row.tiles)
        elif isinstance(part, Buttons):
            yield from (button.action for button in part.buttons)
