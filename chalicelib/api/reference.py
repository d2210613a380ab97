"""The OpenAPI document, and its rendered reference."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from chalicelib.api.http import Reply, Request, Route
from chalicelib.catalogue import BUILT_IN
from chalicelib.sdk.game import Games

VIEWER = "https://cdn.jsdelivr.net/npm/swagger-ui-dist@5.36.0"
# After a change of version, run `openssl dgst -sha384 -binary FILE | base64`, on the files of the npm package.
SCRIPT, SCRIPT_HASH = "swagger-ui-bundle.js", "sha384-fUpRgC19yPykTqzdrUbdAg8NTiu16NEKf9U12J+IJWCg8/1mEI8f2+PEIz60Wyd+"
STYLE, STYLE_HASH = "swagger-ui.css", "sha384-z/AtSaOHGn5MJ5auAHXUypohywlIWLBZo1jeGmhdpVIbCnFhxAH92cwdV41oyINc"

# The address is relative, for a stage prefix. It must also survive a slash after `docs`.
_START = r"""SwaggerUIBundle({
  url: location.pathname.replace(/docs\/*$/, "openapi.yaml"),
  dom_id: "#reference",
  deepLinking: true,
  validatorUrl: null,
});"""
PAGE = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>naisho API reference</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{VIEWER}/{STYLE}" integrity="{STYLE_HASH}" crossorigin="anonymous">
<main id="reference">The viewer loads from a CDN. Without it, read <a href="openapi.yaml">openapi.yaml</a>.</main>
<script src="{VIEWER}/{SCRIPT}" integrity="{SCRIPT_HASH}" crossorigin="anonymous"></script>
<script>{_START}</script>
</html>
"""
# The page shares its origin with the web app, where tokens are kept: only these two scripts may run.
POLICY = (
    f"default-src 'none'; script-src {VIEWER}/{SCRIPT} 'sha256-{b64encode(sha256(_START.encode()).digest()).decode()}'; "
    f"style-src {VIEWER}/{STYLE}; img-src data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_documents: dict[tuple[str, ...], str] = {}
_CACHED = {"Cache-Control": "public, max-age=300"}


def get_openapi(request: Request) -> Reply:
    """Gives this document, with all the games that are installed on this server."""
    return Reply(
        _document(request.wiring.games), headers={"Content-Type": "application/yaml; charset=utf-8", **_CACHED}
    )


def get_docs(request: Request) -> Reply:
    """Renders this document as a page."""
    headers = {"Content-Security-Policy": POLICY, "Referrer-Policy": "no-referrer", **_CACHED}
    return Reply(PAGE, headers={"Content-Type": "text/html; charset=utf-8", **headers})


def _document(games: Games) -> str:
    if (ids := tuple(games)) not in _documents:
        # The wheel and the Lambda package carry a copy beside this module. A checkout has it at its top.
        packaged = Path(__file__).with_name("openapi.yaml")
        text = (packaged if packaged.exists() else packaged.parents[2] / packaged.name).read_text("utf-8")
        if set(ids) - set(BUILT_IN):
            from chalicelib.api.openapi.document import with_games

            text = with_games(text, games)
        _documents[ids] = text
    return _documents[ids]


ROUTES = [
    Route("GET", "/openapi.yaml", get_openapi, "application/yaml", costly=True),
    Route("GET", "/docs", get_docs, "text/html"),
]
