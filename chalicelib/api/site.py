"""The web app's files, and the invitation's QR code."""

import json
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape
from io import BytesIO
from pathlib import Path, PurePosixPath
from string import Template
from typing import NamedTuple
from urllib.parse import urlsplit

from chalicelib.api.bundles import bundles
from chalicelib.api.http import Reply, Request, Route
from chalicelib.api.previews import home_tags, replay_tags
from chalicelib.api.problems import NOT_FOUND
from chalicelib.api.rooms import ROOM
from chalicelib.api.routes import MATCH

WEB = Path(__file__).parents[1] / "web"
SVG = "image/svg+xml"
MEDIA_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": SVG}
POLICY = (
    "default-src 'none'; script-src 'self' '{script}'; style-src 'self'; img-src 'self'; connect-src {connections}; "
    "base-uri 'self'; form-action 'none'; frame-ancestors {framers}; require-trusted-types-for 'script'"
)


class Site(NamedTuple):
    version: str
    """A digest of every file. It is part of their addresses, so they can be cached for ever."""
    files: dict[str, bytes]
    """The files are kept as bytes: as text, with their emoji, they would take four times the memory."""
    page: Template
    """The page lacks only the socket's address, its Open Graph tags, and whether it is embedded."""
    script_hash: str
    """The hash of the page's one inline script, for the Content-Security-Policy."""


@cache
def _site() -> Site:
    files = {name: text.encode() for name, text in bundles(WEB).items()}
    version = _digest(b"".join(files.values()))
    listing = json.dumps({"root": f"web/{version}/", "games": sorted(path.stem for path in WEB.glob("games/*.js"))})
    page = Template((WEB / "index.html").read_text("utf-8")).safe_substitute(files=listing)
    [script] = re.findall(r"<script>(.*?)</script>", page, re.DOTALL)
    return Site(version, files, Template(page), f"sha256-{b64encode(sha256(script.encode()).digest()).decode()}")


def get_page(request: Request) -> Reply:
    return _page(request, home_tags(request), "no-cache")


def get_replay_page(request: Request) -> Reply:
    """Only a private cache may keep it, since it names the players of a match that can be erased."""
    return _page(request, replay_tags(request), "private, no-cache", embedded="embed" in request.query)


def _page(request: Request, tags: str, caching: str, *, embedded: bool = False) -> Reply:
    site = _site()
    page = site.page.substitute(
        socket=escape(request.live_url or ""), tags=tags, kind="embedded" if embedded else "whole"
    )
    # On AWS the socket is another origin, and to Safari a socket never counts as 'self'.
    socket = urlsplit(request.live_url or "")
    connections = f"'self' {socket.scheme}://{socket.netloc}" if socket.netloc else "'self'"
    policy = POLICY.format(script=site.script_hash, connections=connections, framers="*" if embedded else "'none'")
    headers = {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Security-Policy": policy,
        "Referrer-Policy": "no-referrer",
        "Cache-Control": caching,
        "ETag": f'"{_digest((page + policy).encode())}"',
    }
    return Reply(page, 200, headers)


def get_file(request: Request) -> Reply:
    site, name = _site(), request.parameter("file")
    # A page from before a deployment must reload, or it would mix its modules with newer ones.
    if request.parameter("version") != site.version or name not in site.files:
        raise NOT_FOUND()
    media_type, caching = MEDIA_TYPES[PurePosixPath(name).suffix], "public, max-age=31536000, immutable"
    return Reply(site.files[name].decode(), 200, {"Content-Type": media_type, "Cache-Control": caching})


def get_invitation(request: Request) -> Reply:
    """Draws the link that invites to this match as a QR code."""
    return _qr_code(f"{request.base_url}/#match={request.wiring.journal.load(request.match_id).match.id}")


def get_room_invitation(request: Request) -> Reply:
    """Draws the link that invites to this room as a QR code."""
    return _qr_code(f"{request.base_url}/#room={request.wiring.rooms.look(request.room_id).room_id}")


def _qr_code(link: str) -> Reply:
    import segno  # Only these routes need it, so no other cold start pays for it.

    code, picture = segno.make_qr(link, error="m"), BytesIO()
    code.save(picture, kind="svg", omitsize=True, light="#fff")
    return Reply(picture.getvalue().decode(), 200, {"Content-Type": SVG, "Cache-Control": "private, max-age=3600"})


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


ROUTES = [
    Route("GET", "/", get_page),
    Route("GET", "/replays/{match_id}", get_replay_page),
    Route("GET", "/web/{version}/{file}", get_file),
    Route("GET", f"{MATCH}/invitation.svg", get_invitation, SVG),
    Route("GET", f"{ROOM}/invitation.svg", get_room_invitation, SVG),
]
