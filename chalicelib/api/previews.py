"""What a link unfolds into in a chat or a blog: Open Graph tags, and their pictures."""

from html import escape
from pathlib import Path

from chalicelib.api.http import Reply, Request, Route
from chalicelib.api.problems import NOT_FOUND
from chalicelib.matches.state import Match
from chalicelib.matches.views.public import verdict
from chalicelib.sdk import Phrase, Refusal, listed
from chalicelib.store import StoreUnavailable

PICTURES = Path(__file__).parents[1] / "web" / "pictures"
"""`python -m tools.pictures` draws them. A game without one gets `naisho.png`."""
WIDTH, HEIGHT = 1200, 630
NAME = "naisho 内緒"
MOTTO = "リンクひとつで、ないしょのゲームを。 Games of secrets, one link away."


def home_tags(request: Request) -> str:
    """They give no `og:url`, since an app that followed it would lose the room in an invitation's fragment."""
    return _tags(request, "naisho", title=NAME, description=MOTTO)


def replay_tags(request: Request) -> str:
    """They tell nothing of a match until it is over, not even that it exists."""
    try:
        match = request.wiring.journal.load(request.match_id).match
    except (Refusal, StoreUnavailable):
        return home_tags(request)
    if not match.over:
        return home_tags(request)

    def read(text: Phrase) -> str:
        # Crawlers seldom name a language.
        return text.say(request.language) if request.language else f"{text.ja} / {text.en}"

    ended = verdict(match.game, match.ending, match.table)
    title = Phrase("{game}: {result}", "{game}：{result}")
    return _tags(
        request,
        match.game.id,
        title=read(title.fill(game=match.game.title, result=Phrase(ended.title.en, ended.title.ja))),
        description=f"{_players(match).say(request.language or 'ja')} | {read(Phrase(ended.reason.en, ended.reason.ja))}",
        url=f"{request.base_url}/replays/{match.id}",
    )


def get_picture(request: Request) -> Reply:
    """Its address has no version in it, since a chat may fetch it again long after the link was posted."""
    if (name := request.parameter("file")) not in _pictures():
        raise NOT_FOUND()
    headers = {"Content-Type": "image/png", "Cache-Control": "public, max-age=86400"}
    return Reply((PICTURES / name).read_bytes(), 200, headers)


def _players(match: Match) -> Phrase:
    players = sorted(match.players.values(), key=lambda player: not match.won(player))
    names = ("🏆" * match.won(player) + "🤖" * (player.computer or player.bot) + player.name for player in players)
    return listed(Phrase(name, name) for name in names)


def _pictures() -> set[str]:
    return {path.name for path in PICTURES.glob("*.png")}


def _tags(request: Request, picture: str, **own: str) -> str:
    file = f"{picture}.png" if f"{picture}.png" in _pictures() else "naisho.png"
    image = {"image": f"{request.base_url}/pictures/{file}", "image:width": str(WIDTH), "image:height": str(HEIGHT)}
    tags = {**own, "site_name": NAME, "type": "website", **image}
    lines = [f'<meta property="og:{name}" content="{escape(value)}">' for name, value in tags.items()]
    return "\n    ".join([*lines, '<meta name="twitter:card" content="summary_large_image">'])


ROUTES = [Route("GET", "/pictures/{file}", get_picture)]
