"""Draws the pictures that links unfold into, from the web app's own emblems and styles. It needs Chromium."""

import shutil

from playwright.sync_api import sync_playwright

from chalicelib.api.previews import HEIGHT, PICTURES, WIDTH
from chalicelib.wiring import GAMES

WEB = PICTURES.parent
ORIGIN = "http://pictures.test"
"""No request leaves the browser: each is answered from the source files."""

PAGE = """<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="base.css">
<style>
  body { height: 100vh; display: grid; place-content: center; justify-items: center; gap: 6px; background: var(--paper);
    border: 18px solid var(--vermilion); line-height: 1.25 }
  #emblem > * { width: 270px; height: 270px; display: block; margin-bottom: 14px }
  h1 { font: 700 72px / 1.25 var(--mincho) } p { font: 700 38px var(--mincho); color: var(--soft) }
</style>
<div id="emblem"><img src="icon.svg"></div><h1></h1><p></p>"""
FILL = """async ([game, title, subtitle]) => {
  const { keepDrawn } = await import("./dom.js");
  if (game) keepDrawn(document.getElementById("emblem"), (await import(`./games/${game}.js`)).default.emblem);
  [document.querySelector("h1").textContent, document.querySelector("p").textContent] = [title, subtitle];
}"""


def main() -> None:
    cards = {"naisho": (None, "naisho 内緒", "Games of secrets, one link away")}
    drawn = {path.stem for path in WEB.glob("games/*.js")}
    games = {
        id: (id if id in drawn else None, game.title.ja, f"{game.title.en} · naisho") for id, game in GAMES.items()
    }
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
        page.route("**/*", lambda route: route.fulfill(path=WEB / route.request.url.removeprefix(f"{ORIGIN}/")))
        page.route(f"{ORIGIN}/", lambda route: route.fulfill(body=PAGE, content_type="text/html"))
        for name, card in {**cards, **games}.items():
            page.goto(ORIGIN)
            page.evaluate(FILL, list(card))
            page.screenshot(path=PICTURES / f"{name}.png")


if __name__ == "__main__":
    main()
