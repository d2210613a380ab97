"""Words for a replay file that has none. Its match may be gone, so they are made from the file's own frames."""

from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import Field
from pydantic_core import to_json

from chalicelib.matches.decide import MATCH_EVENTS
from chalicelib.matches.features.seat_requests import REQUESTS
from chalicelib.matches.state import without
from chalicelib.matches.views.public import Verdict, finished_type, told, verdict
from chalicelib.sdk import Event, Phrase, Shown
from chalicelib.sdk.events import public_events
from chalicelib.sdk.game import AnyGame, Games
from chalicelib.sdk.models import Bilingual, Input, Model
from chalicelib.sdk.refusals import Fault, invalid
from chalicelib.sdk.typed_text import MAX_LENGTH

ModelT = TypeVar("ModelT", bound=Model)

MAX_EVENTS = 200
"""The largest commit opens a rematch of 32 players, with three seat requests for each."""
MAX_CHARACTERS = 1_000_000
"""The most characters in all the sentences of an answer. Real frames give fewer characters than they take up in the
body."""

NOT_A_FRAME = Phrase("This is not a frame of a replay file.", "リプレイファイルの場面として読めません。")


class FileFrame(Input):
    """Two fields of a frame, as they stand in the file."""

    events: Annotated[list[dict[str, Any]], Field(max_length=MAX_EVENTS)]
    view: dict[str, Any]
    """Only `game`, `status`, `players`, `requests`, `table` and `outcome` are read."""


class FileFrames(Input):
    frames: Annotated[list[FileFrame], Field(max_length=500)]
    """The frames must be consecutive. Names come from the frame before too, so begin a later batch with the last frame
    of the one before."""


class Caption(Shown):
    texts: list[Bilingual]
    """The `text` of each of the frame's events."""
    verdict: Verdict | None


class Captions(Shown):
    frames: list[Caption]


def captions(file: FileFrames, games: Games) -> Captions:
    worded: list[Caption] = []
    before: dict[str, str] = {}
    room = MAX_CHARACTERS
    for place, frame in enumerate(file.frames):
        try:
            game = games[frame.view["game"]]
            after = _names(frame.view, game)
            caption, room = _caption(frame, game, after | before, room)
            worded.append(caption)
        # The parts of a damaged file need not fit one another, and the wording takes it that they do.
        except (LookupError, TypeError, ValueError, AttributeError, AssertionError):
            raise invalid(Fault(f"frames.{place}", NOT_A_FRAME)) from None
        before = after
    return Captions(frames=worded)


def _names(seen: dict[str, Any], game: AnyGame) -> dict[str, str]:
    if len(seen["players"]) > game.max_players or len(seen["requests"]) > REQUESTS.most:
        raise ValueError
    names = {member["id"]: member["name"] for member in (*seen["players"], *seen["requests"])}
    if any(len(name) > MAX_LENGTH for name in names.values()):
        raise ValueError
    return names


def _caption(frame: FileFrame, game: AnyGame, names: dict[str, str], room: int) -> tuple[Caption, int]:
    """This also returns how many characters the answer still has room for. Every event may quote one endless word."""
    seen = frame.view
    events = [_event(event, game) for event in frame.events]
    table = seen["table"] and _read(get_type_hints(game.table)["return"], seen["table"])
    outcome = seen["outcome"] and _read(game.outcome, seen["outcome"])
    over = seen["status"] in ("finished", "aborted")
    texts = []
    for text in (event.text for event in told(events, game, names, table)):
        if (room := room - len(text.en) - len(text.ja)) < 0:
            raise ValueError
        texts.append(text)
    caption = Caption(texts=texts, verdict=verdict(game, outcome, table) if over else None)
    caption.model_dump_json()  # Fails on a lone surrogate.
    return caption, room


def _event(given: dict[str, Any], game: AnyGame) -> Event:
    if given["type"] == finished_type(game):
        return _read(game.outcome, given["outcome"])
    kind = (public_events(MATCH_EVENTS) | public_events(game.events))[given["type"]]
    return _read(kind, without(given, "type"))


def _read(model: type[ModelT], given: object) -> ModelT:
    return model.model_validate_json(to_json(given), extra="ignore")
