"""What web pages, chatbots and spreadsheets wrap a word in."""

import html
import re
from html.entities import html5

from chalicelib.sdk.typed_text import FORBIDDEN, MAX_LENGTH

# The Greek question mark looks like a semicolon, and normalises to one, but parts no cells.
_SHIELD = "\u037e"
_ENTITY = re.compile(rf"&(#[0-9]{{1,7}}|#[xX][0-9a-fA-F]{{1,6}}|[a-zA-Z][a-zA-Z0-9]{{1,31}})[;{_SHIELD}]")
_ESCAPED_AGAIN = re.compile(r"&(?:amp;)++(?=#?\w{1,31};)")
_TAGS = "a|b|i|u|p|em|strong|span|div|font|li|ul|ol"
_TAG = rf"(?i)</?(?:{_TAGS})(?: [^<>\n]*+)?>"
_ENCLOSED = rf"(?i)[^\s>]</(?:{_TAGS})>"
_BETWEEN_ITEMS = r"(?i)</(?:li|p|div)>(?=<(?:li|p|div)\b)"
_BREAK = r"(?i)<br ?/?>"
# Anki puts its sounds beside the front of a card.
_UNSEEN = rf"{_BREAK}|\[sound:[^\]]*+\]"
# Markdown's bold and code, and the formula with which Excel keeps the zeros of 007.
_WRAPPED = re.compile(r'\*\*([^*]+)\*\*|`([^`]+)`|="([^"]+)"')


def without_tags(text: str) -> str:
    """Strips tags, but only where some tag encloses a text, since a list may also be about tags."""
    if not re.search("[\n\r\t,]", text.strip()):
        text = re.sub(_BREAK, "\n", text)
    return re.sub(_TAG, "", re.sub(_BETWEEN_ITEMS, "\n", text)) if re.search(_ENCLOSED, text) else text


def shielded(text: str) -> str:
    """The text, in which the `;` of `&amp;` will not be taken for a delimiter."""
    once = _ESCAPED_AGAIN.sub("&", text)
    return _ENTITY.sub(lambda found: f"&{found[1]}{_SHIELD}" if _character(found[1]) else found[0], once)


def bare(cell: str) -> str:
    """A cell as a page would show it."""
    if ("&" in cell or "<" in cell or "[" in cell) and len(cell) < 16 * MAX_LENGTH:
        cell = re.sub(_UNSEEN, " ", cell).strip() or cell
        cell = _ENTITY.sub(lambda found: _character(found[1]) or found[0], cell)
    wrapped = _WRAPPED.fullmatch(cell)
    return wrapped[wrapped.lastindex or 0] if wrapped else cell


def _character(name: str) -> str | None:
    character = html.unescape(f"&{name};") if name.startswith("#") else html5.get(f"{name};")
    if character and character.isspace():
        return " "
    return None if not character or character == "\ufffd" or FORBIDDEN.search(character) else character
