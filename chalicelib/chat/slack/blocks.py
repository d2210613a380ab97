"""Screens as Slack's Block Kit. What a player typed is always `plain_text`, so it cannot ping or link."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from chalicelib.chat.messages import Mention
from chalicelib.chat.outbound import clip, width
from chalicelib.sdk import Screen
from chalicelib.sdk.screens import Button, Buttons, Grid, Part, Text, Tile, Tone

Json = dict[str, Any]

MAX_HEADER, MAX_SECTION, MAX_LABEL = 150, 3000, 75
ACROSS = 5
# Each has its own shape, since Slack has no blue button and not everybody tells red from green.
SIGNS: dict[Tone, str] = {"plain": "", "red": "🔴", "blue": "🔷", "green": "✅", "sand": "⬜", "black": "💀"}
_WITHOUT_EMOJI = str.maketrans("🔴🔷✅⬜💀", "●◆✓□✕")
_EMOJI_CODE = re.compile(r":[\w+'-]+:")


def escape(text: str) -> str:
    return html.escape(text, quote=False)


def unescape(text: str) -> str:
    """Undoes only Slack's three escapes, since `html.unescape` would also read the `&copy` in a name."""
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def line_blocks(text: str) -> list[Json]:
    return list(_sections([text]))


def mention_block(mention: Mention) -> Json:
    text = " ".join([*(f"<@{escape(user)}>" for user in mention.ids), mention.text])
    return {"type": "section", "text": {"type": "mrkdwn", "text": text, "verbatim": True}}


def input_block(begins: str) -> Json:
    """Slack cannot fill in the message box, so the rest of the command is typed here. It comes back with `begins`."""
    field = {"type": "plain_text_input", "action_id": begins}
    return {"type": "input", "dispatch_action": True, "label": _plain(begins, MAX_LABEL), "element": field}


def screen_blocks(screen: Screen) -> list[Json]:
    blocks = [{"type": "header", "text": _plain(f"{SIGNS[screen.tone]} {screen.title}".strip(), MAX_HEADER)}]
    # A message has 50 blocks at most, so lines of one style share theirs.
    for style, parts in groupby(screen.parts, lambda part: part.style if isinstance(part, Text) else None):
        blocks += _run(style, list(parts))
    return blocks


def _run(style: str | None, parts: Sequence[Part]) -> Iterator[Json]:
    lines = [part.text for part in parts if isinstance(part, Text)]
    if style == "note":
        yield from map(_context, _paragraphs(lines))
    else:
        yield from _sections(f"▶ {line}" if style == "lead" else line for line in lines)
    for part in parts:
        if isinstance(part, Grid):
            yield from _grid(part)
        elif isinstance(part, Buttons):
            yield from (_actions(part.buttons[start : start + ACROSS]) for start in range(0, len(part.buttons), ACROSS))


def _grid(grid: Grid) -> Iterator[Json]:
    """No button can be disabled, so a tile that cannot be tapped is text: beside its row's label, or under the grid."""
    unsaid: list[str] = []
    for row in grid.rows:
        inert = "  ".join(_tile(tile) for tile in row.tiles if tile.action is None)
        unsaid += filter(None, [row.label, inert])
        if buttons := [
            Button(f"{tile.label} {tile.caption}".strip(), tile.action) for tile in row.tiles if tile.action
        ]:
            if row.label:
                yield from _sections(unsaid)
                unsaid = []
            yield _actions(buttons)
    yield from _sections(unsaid)


def _tile(tile: Tile) -> str:
    text = f"{SIGNS[tile.tone]}{tile.label}" if SIGNS[tile.tone] else f"[{tile.label}]"
    return f"{text}({tile.caption})" if tile.caption else text


def _actions(buttons: Sequence[Button]) -> Json:
    return {"type": "actions", "elements": [_button(button, number) for number, button in enumerate(buttons)]}


def _button(button: Button, number: int) -> Json:
    ((kind, text),) = (button.action or {}).items()
    does = {"url": text} if kind == "url" else {"value": escape(text)}
    style = {"style": "primary"} if button.primary else {}
    return {"type": "button", "action_id": f"b{number}", "text": _plain(button.label, MAX_LABEL), **does, **style}


def _sections(lines: Iterable[str]) -> Iterator[Json]:
    return ({"type": "section", "text": _plain(text, MAX_SECTION)} for text in _paragraphs(lines))


def _context(text: str) -> Json:
    return {"type": "context", "elements": [_plain(text, MAX_SECTION)]}


def _paragraphs(lines: Iterable[str]) -> list[str]:
    paragraphs: list[str] = []
    for line in lines:
        if paragraphs and width(joined := f"{paragraphs[-1]}\n{line}") <= MAX_SECTION:
            paragraphs[-1] = joined
        else:
            paragraphs.append(line)
    return paragraphs


def _plain(text: str, most: int) -> Json:
    """With `emoji` off, Slack may spell 🔴 as its code. With it on, it would draw a player called `:smile:`."""
    emoji = not _EMOJI_CODE.search(text)
    return {"type": "plain_text", "text": clip(text if emoji else text.translate(_WITHOUT_EMOJI), most), "emoji": emoji}
