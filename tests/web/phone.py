"""One player's phone, driven as they would: by what the controls say."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.processes import ROOT, need_node_tool, wait_for

TIMEOUT_MS = 45_000
"""Only ends a hang: it is no measure of speed."""

LAN_HOST = "living-room.test"
"""Chromium finds it on loopback, yet grants it no more than a plain http address in somebody's home."""

# The pauses for suspense shrink, and keep their order. What closes by itself stays open, however slow the machine.
# The moment for which a new button ignores taps goes too.
HURRY = """{
  const [wait, NOTICE_MS, PEEK_MS] = [setTimeout, 6000, 8000];
  const stays = (ms) => window.frozen || [NOTICE_MS, PEEK_MS].includes(ms);
  window.setTimeout = (then, ms, ...rest) => wait(then, stays(ms) ? 600_000 : ms / 30, ...rest);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".armed { animation: none }");
  document.adoptedStyleSheets = [sheet];
}"""

# Most tests are about what comes after the card that opens a match.
PAST_THE_CARD = """{
  const dismiss = () => document.querySelector(".briefing > button:last-child")?.click();
  new MutationObserver(dismiss).observe(document, { subtree: true, childList: true });
}"""

WATCH = """(look) => {
  window.sights = [];
  new MutationObserver(() => {
    const sight = Object.fromEntries(Object.entries(look).map(([name, selector]) =>
      [name, [...document.querySelectorAll(selector)].map((found) => found.ariaLabel ?? found.textContent)]));
    if (JSON.stringify(sight) !== JSON.stringify(sights.at(-1))) sights.push(sight);
  }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
}"""


class Phone:
    def __init__(self, chromium, url, hurried=True, briefed=True, **context):
        usual = {"viewport": {"width": 360, "height": 640}, "locale": "en-GB", "has_touch": True}
        self.url = url
        self.page = chromium.new_context(**usual | {"reduced_motion": "reduce"} | context).new_page()
        self.page.set_default_timeout(TIMEOUT_MS)
        if hurried:
            self.page.add_init_script(HURRY)
        if briefed:
            self.page.add_init_script(PAST_THE_CARD)
        self.requests, self._errors, self._expected = [], [], []
        self.page.on("request", lambda request: self.requests.append(request))
        self.page.on("pageerror", lambda error: self._errors.append(error.stack))
        self.page.on("console", lambda line: line.type == "error" and self._errors.append(line.text))

    def expect_failure(self, *texts):
        """Chromium itself logs each refused or broken request as an error."""
        self._expected += texts

    def complaints(self):
        own = urlsplit(self.url).netloc
        strangers = [request.url for request in self.requests if urlsplit(request.url).netloc not in (own, "")]
        return strangers + [error for error in self._errors if not any(text in error for text in self._expected)]

    def open(self, place=""):
        self.page.goto(f"{self.url}/#{place}")
        return self

    def sit(self, group, player):
        """Follows a seat's link, as from a chat."""
        self.open(f"match={group.id}&token={group.tokens[player]}")
        expect(self.find(".lobby, .play")).to_be_visible()
        return self

    def enter(self, room_id, group, player):
        """Has a seat, and comes by the room's link."""
        self.sit(group, player).page.goto("about:blank")
        expect(self.open(f"room={room_id}").find(".lobby, .play")).to_be_visible()
        return self

    def create(self, game, name):
        """Returns the invitation."""
        self.open().page.get_by_role("radio", name=re.compile(f"^{game} ?\\d")).check()
        self.field("Your name").fill(name)
        self.press("Open a room")
        return self.field("Invitation link").input_value()

    def join(self, invitation, name):
        self.page.goto(invitation)
        self.field("Your name").fill(name)
        self.press("Join")
        expect(self.find(".lobby")).to_be_visible()
        return self

    def find(self, selector):
        return self.page.locator(selector)

    def field(self, label):
        return self.page.get_by_label(label)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def confirm(self, name):
        self.page.get_by_role("alertdialog").get_by_role("button", name=name, exact=True).click()

    def unfold(self, title):
        self.find("summary").filter(has_text=title).click()

    def load_axe(self):
        need_node_tool("tsc")  # axe-core comes with the same `npm ci`.
        self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def is_called(self):
        return "Your turn" in self.page.title()

    def commands(self):
        return [request for request in self.requests if request.method == "POST"]

    def watch(self, **look):
        """Records what these selectors show at every change of the page, however briefly. Returns the reader."""
        self.page.evaluate(WATCH, look)
        return lambda: self.page.evaluate("sights")

    def freeze(self):
        """The next animation stops at its first beat."""
        self.page.evaluate("window.frozen = true")

    def aim(self):
        """Taps the first wire that can be cut, and returns the button that would cut it."""
        self.find("button.wire:not([aria-disabled])").first.click()
        return self.button(re.compile(r"^Cut .* wire \d"))

    def card(self, word):
        return self.button(re.compile(f"^{re.escape(word)}( \\(|$)"))


def whose_turn(phones):
    """The first phone whose tab says so, or `None` once all of them show the result."""

    def settled():
        called = [phone for phone in phones if phone.is_called()]
        return called or (all(phone.find(".result").count() for phone in phones) and [None])

    return wait_for(settled, "a turn or the end")[0]
