"""Screens as LINE's Flex messages."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from chalicelib.chat.line.marks import hide_mark
from chalicelib.chat.messages import Mention
from chalicelib.chat.outbound import clip, encode
from chalicelib.sdk import Screen
from chalicelib.sdk.screens import Button, Buttons, Grid, Row, Text, Tile, Tone

Json = dict[str, Any]

BUBBLE_BYTES = 26_000
"""The most bytes in a bubble's body. LINE takes 30 KB with the header, and what does not fit goes on in another
bubble."""
MAX_TEXT, MAX_ALT_TEXT, MAX_LABEL = 5000, 400, 40
ROW_OF_KANA, ROW_OF_LATIN = 30, 60
"""How many characters a row of tiles takes on a phone, in the smallest type that is easy to read."""
INK, GREY, WHITE = "#1F2430", "#5F6672", "#FFFFFF"


class Colours(NamedTuple):
    ground: str
    ink: str
    faded: str


TONES: dict[Tone, Colours] = {
    "plain": Colours("#DDE3EC", INK, "#F1F3F6"),
    "red": Colours("#C62F35", WHITE, "#F8DCDD"),
    "blue": Colours("#1F5FBF", WHITE, "#DAE6F8"),
    "green": Colours("#1B7A47", WHITE, "#D9EFE2"),
    "sand": Colours("#E3CF9F", INK, "#F6F0E0"),
    "black": Colours("#16181D", WHITE, "#C9CBD0"),
}
STYLES: dict[str, Json] = {
    "lead": {"weight": "bold", "color": INK},
    "plain": {"size": "sm", "color": INK},
    "note": {"size": "xs", "color": GREY},
}


def text_message(text: str) -> Json:
    return {"type": "text", "text": clip(text, MAX_TEXT)}


def mention_message(mention: Mention) -> Json:
    people = {
        f"p{number}": {"type": "mention", "mentionee": {"type": "user", "userId": user}}
        for number, user in enumerate(mention.ids)
    }
    return {
        "type": "textV2",
        "text": " ".join([*(f"{{{key}}}" for key in people), mention.text]),
        "substitution": people,
    }


def flex_messages(screen: Screen, alt_text: str) -> list[Json]:
    bodies: list[list[Json]] = [[]]
    size = 0
    for component in _components(screen):
        if (size := size + len(encode(component))) > BUBBLE_BYTES:
            bodies.append([])
            size = len(encode(component))
        bodies[-1].append(component)
    alt_text = clip(alt_text, MAX_ALT_TEXT)
    return [{"type": "flex", "altText": alt_text, "contents": _bubble(screen, body)} for body in bodies]


def _bubble(screen: Screen, body: list[Json]) -> Json:
    ground, ink, _ = Colours(INK, WHITE, INK) if screen.tone == "plain" else TONES[screen.tone]
    title = {"type": "text", "text": screen.title, "weight": "bold", "color": ink, "wrap": True}
    return {
        "type": "bubble",
        "size": "giga",
        "header": _box("vertical", [title], backgroundColor=ground, paddingAll="12px"),
        "body": _box("vertical", body, spacing="sm", paddingAll="10px"),
    }


def _components(screen: Screen) -> Iterator[Json]:
    for part in screen.parts:
        match part:
            case Text():
                yield {"type": "text", "text": part.text, "wrap": True, **STYLES[part.style]}
            case Grid():
                yield from (_row(row, first=number == 0) for number, row in enumerate(part.rows))
            case Buttons():
                yield from (
                    _box("horizontal", list(map(_button, row)), spacing="sm", margin="md") for row in _rows(part)
                )


def _row(row: Row, *, first: bool) -> Json:
    tiles = _box("horizontal", [_tile(tile, len(row.tiles)) for tile in row.tiles], spacing="xs")
    if not row.label:
        return {**tiles, "margin": "md" if first else "xs"}
    label = {"type": "text", "text": row.label, "wrap": True, **STYLES["plain"]}
    return _box("vertical", [label, tiles], spacing="xs", margin="md")


def _tile(tile: Tile, across: int) -> Json:
    colours = TONES[tile.tone]
    ground, ink = (colours.faded, INK) if tile.faded else (colours.ground, colours.ink)
    text: Json = {"type": "text", "align": "center", "color": ink}
    # A little shrinking reads better than a broken word, above all in English.
    unbroken = len(tile.label) * across <= (ROW_OF_LATIN if tile.label.isascii() else ROW_OF_KANA)
    fit: Json = {"adjustMode": "shrink-to-fit", "size": "sm"} if unbroken else {"wrap": True, "size": "xxs"}
    lines = [{**text, "text": tile.label, "weight": "bold", **fit}]
    if tile.caption:
        lines.append({**text, "text": tile.caption, "size": "xxs", "adjustMode": "shrink-to-fit"})
    box = _box("vertical", lines, backgroundColor=ground, cornerRadius="md", justifyContent="center", paddingAll="2px")
    if not tile.caption:
        box |= {"paddingTop": "12px", "paddingBottom": "12px"}
    return box | {"action": _action(Button(tile.label, tile.action))} if tile.action else box


def _rows(choices: Buttons) -> list[Sequence[Button]]:
    buttons = choices.buttons
    across = 3 if len(buttons) % 3 == 0 and all(len(button.label) <= 6 for button in buttons) else 2
    return [buttons[start : start + across] for start in range(0, len(buttons), across)]


def _button(button: Button) -> Json:
    style = {"style": "primary", "color": TONES["green"].ground} if button.primary else {"style": "secondary"}
    return {"type": "button", "action": _action(button), "height": "sm", "adjustMode": "shrink-to-fit", **style}


def _action(button: Button) -> Json:
    label, does = clip(button.label, MAX_LABEL), button.action or {}
    if "url" in does:
        return {"type": "uri", "label": label, "uri": does["url"]}
    if "begins" in does:
        keyboard = {"inputOption": "openKeyboard", "fillInText": f"{does['begins']} "}
        return {"type": "postback", "label": label, "data": does["begins"], **keyboard}
    # In a group only a message is sure to say who tapped, so no command is a postback.
    return {"type": "message", "label": label, "text": hide_mark(does["sends"])}


def _box(layout: str, contents: list[Json], **style: str) -> Json:
    return {"type": "box", "layout": layout, "contents": contents, **style}
