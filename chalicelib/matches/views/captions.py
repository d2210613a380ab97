"""Words for a replay file that has none. Its match may be gone, so they are made from the file's own frames."""

from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import Field
from pydantic_core import to_json

from chalicelib.matches.rules import limits
from chalicelib.matches.rules.setup import Games
from chalicelib.matches.views.public import MatchPublicEvent
from chalicelib.matches.views.text import Verdict, sentences, verdict
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import Bilingual, Input, Shown, by_type
from chalicelib.sdk.phrases import Phrase
from chalicelib.sdk.refusals import Fault, invalid
from chalicelib.sdk.typed_text import MAX_LENGTH

ShownT = TypeVar("ShownT", bound=Shown)

MAX_EVENTS = 200
"""The largest commit opens a rematch of 32 players, with three seat requests for each."""
MAX_CHARACTERS = 1_000_000
"""Of all the sentences in an answer. Real frames give fewer characters than they take up in the body."""

NOT_A_FRAME = Phrase("This is not a frame of a replay file.", "リプレイファイルの場面として読めません。")


class FileFrame(Input):
    """Two fields of a frame, as they stand in the file."""

    events: Annotated[list[dict[str, Any]], Field(max_length=MAX_EVENTS)]
    view: dict[str, Any]
    """Only `game`, `status`, `players`, `requests`, `table` and `outcome` are read."""


class FileFrames(Input):
    frames: Annotated[list[FileFrame], Field(max_length=500)]
    """Consecutive. Names come from the frame before too, so begin a later batch with the last frame of the one before."""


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
    if len(seen["players"]) > game.max_players or len(seen["requests"]) > limits.REQUESTS.most:
        raise ValueError
    names = {member["id"]: member["name"] for member in (*seen["players"], *seen["requests"])}
    if any(len(name) > MAX_LENGTH for name in names.values()):
        raise ValueError
    return names


def _caption(frame: FileFrame, game: AnyGame, names: dict[str, str], room: int) -> tuple[Caption, int]:
    """Also returns how many characters the answer still has room for. Every event may quote one endless word."""
    seen = frame.view
    kinds = by_type(MatchPublicEvent) | by_type(game.views.events)
    events = [_read(kinds[event["type"]], event) for event in frame.events]
    table = seen["table"] and _read(get_type_hints(game.views.table)["return"], seen["table"])
    outcome = seen["outcome"] and _read(game.views.outcome, seen["outcome"])
    over = seen["status"] in ("finished", "aborted")
    texts = []
    for text in sentences(events, game, names, table):
        if (room := room - len(text.en) - len(text.ja)) < 0:
            raise ValueError
        texts.append(text)
    caption = Caption(texts=texts, verdict=verdict(game, outcome, table) if over else None)
    caption.model_dump_json()  # Fails on a lone surrogate.
    return caption, room


def _read(model: type[ShownT], given: object) -> ShownT:
    return model.model_validate_json(to_json(given), extra="ignore")
