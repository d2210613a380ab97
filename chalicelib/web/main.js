// From the address to a page, and the frame around every page.

import { asProblem, connection, Problem } from "./api.js";
import { openMatch, openRoom } from "./arrival.js";
import { embedded, keepToken } from "./device.js";
import { h, keepDrawn, redraw } from "./dom.js";
import { load, loadCatalogue, mascot } from "./folders.js";
import { openHome } from "./home.js";
import { switchLanguage, t } from "./language.js";
import { addressIn, replayInPath } from "./place.js";
import { button, overlays, tell, withdrawNotice, withdrawQuestion } from "./widgets.js";

/** @import { Page } from "./types.js" */

const RETRY_MS = 3000;

/** @type {Page} */
const WAITING = {
  title: () => "",
  draw: () => h("div.interlude.waiting", {}, h("img", { src: mascot, alt: t("Loading", "読み込み中") })),
};

let page = WAITING;
let turns = 0;
let path = location.pathname;

/** @returns {Promise<Page>} */
async function open() {
  const replay = replayInPath();
  if (replay && (embedded || !addressIn(location.hash))) return (await load("replay")).openReplay(replay);
  const address = new URLSearchParams(addressIn(location.hash) ?? location.hash.slice(1));
  const [room, match, token] = [address.get("room"), address.get("match"), address.get("token")];
  if (token !== null) {
    address.delete("token");
    history.replaceState(null, "", `#${address}`);
    if (match && /^[\w.-]+$/.test(token)) keepToken(match, token);
    else tell(t("That link is damaged.", "リンクが壊れています。"));
  }
  const purpose = address.has("screen") ? "screen" : address.has("watch") ? "watch" : "play";
  if (room) return openRoom(room, purpose);
  if (match) return openMatch(match, purpose);
  if (address.has("replay")) return (await load("replay")).openReplay(address);
  return openHome();
}

/** @param {Problem} problem @returns {Page} */
function apology(problem) {
  const retry = problem.passing ? setTimeout(turnPage, RETRY_MS) : undefined;
  return {
    title: () => "",
    close: () => clearTimeout(retry),
    draw: () =>
      h(
        "div.interlude",
        {},
        h("img", { src: mascot, alt: "" }),
        h("h1", {}, problem.message),
        h(
          "div.row",
          {},
          !embedded && h("a.button", { href: "#" }, t("Home", "ホームへ")),
          problem.status !== 404 && button(".primary", () => location.reload(), t("Try again", "もう一度試す")),
        ),
      ),
  };
}

async function turnPage() {
  const turn = ++turns;
  path = location.pathname;
  page.close?.();
  page = WAITING;
  withdrawQuestion();
  redraw();
  const opened = await open().catch((error) => apology(asProblem(error)));
  if (turn !== turns) return opened.close?.();
  page = opened;
  redraw();
  scrollTo(0, 0);
  if (turn > 1) document.querySelector("main")?.focus({ preventScroll: true });
}

/** A link to or from a replay's path loads no new page, which would lose a seat that is kept only in memory. @param {MouseEvent} event */
function followInPlace(event) {
  const link = event.target instanceof Element && event.target.closest("a[href^='#'], a[href^='replays/']");
  if (!(link instanceof HTMLAnchorElement) || link.pathname === location.pathname || link.target) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  turnPage();
}

function translate() {
  switchLanguage();
  return loadCatalogue();
}

function draw() {
  document.title = [page.title(), "naisho 内緒"].filter(Boolean).join(" | ");
  return [
    !embedded &&
      h(
        "header.masthead",
        { class: page.bare && "bare" },
        h("a.brand", { href: "#" }, h("img", { src: mascot, alt: "" }), "naisho"),
        h("p.offline", { role: "status" }, connection.lost && t("Reconnecting…", "再接続しています…")),
        button(".quiet", translate, t("日本語", "English"), { lang: t("ja", "en") }),
      ),
    h("main", { tabindex: -1 }, page.draw()),
    overlays(),
  ];
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Problem)) return;
  event.preventDefault();
  tell(event.reason.message);
});
// This does not listen for `click`, because a redraw between that and `change` would undo the tick of a box.
for (const deed of ["pointerup", "submit"]) addEventListener(deed, withdrawNotice, { capture: true });
if (!embedded) {
  addEventListener("hashchange", turnPage);
  addEventListener("popstate", () => location.pathname !== path && turnPage());
  addEventListener("click", followInPlace);
}
keepDrawn(/** @type {Element} */ (document.getElementById("app")), draw);
turnPage();
