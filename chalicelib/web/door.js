// The invitation. A friend sees only this page until they have a seat, so it loads nothing of the table.

import { h, redraw } from "./dom.js";
import { listing, load, loadCatalogue, loadCover, mascot } from "./folders.js";
import { marked, san, say, t } from "./language.js";
import { isOver, reopen } from "./place.js";
import { isStale, parting, recovery, seatForm } from "./seat-request.js";

/** @import { Place } from "./place.js" */
/** @import { Cover, Page, View } from "./types.js" */

/** @param {Place} place @returns {Promise<Page>} */
export async function openDoor(place) {
  /** @type {{ view: View | null, cover: Cover | null, sheet: typeof import("./room/index.js") | null }} */
  let shown;
  async function prepare() {
    const { room, view } = place;
    const [cover, sheet] = await Promise.all([view && loadCover(view.game), room?.standings.length ? load("room") : null]);
    shown = { view, cover, sheet };
    redraw();
  }
  await Promise.all([prepare(), loadCatalogue()]);
  place.follow(() => (place.view?.status === "playing" || (place.view?.verdict && !place.room) ? reopen() : prepare()));
  return {
    title: () => shown.cover?.title() ?? "",
    close: () => place.close(),
    draw() {
      const { view, cover, sheet } = shown;
      const lobby = view && !isOver(view) ? view : null;
      return h(
        "div.door.stack",
        {},
        view && parting(view.match_id),
        h(
          "section.panel.letter",
          {},
          cover?.emblem() ?? h("img.emblem", { src: mascot, alt: "" }),
          lobby && cover ? invited(lobby, cover) : betweenMatches(),
          seatForm(place, view),
        ),
        lobby && recovery(lobby),
        place.room && sheet?.scoreSheet(place.room),
        h(
          "p.footnote",
          {},
          view && h("a", { href: `#${place.address}&watch` }, t("Just watch", "観戦だけする")),
          h("a", { href: `#${place.address}&screen` }, t("Big screen", "大画面で表示")),
        ),
      );
    },
  };
}

/** @param {View} view @param {Cover} cover */
function invited({ game, players }, cover) {
  const present = players.filter((player) => !isStale(player));
  const host = present.find((player) => player.host)?.name;
  return [
    h(
      "p",
      {},
      host ? t(`${host} invites you to`, `${san(host)}からのお誘い`) : t("Come in, and host", "いま入ると、ホストになります"),
    ),
    h("h1", {}, cover.title()),
    h("p.soft", {}, say(listing(game).pitch)),
    h(
      "ul.tags",
      { "aria-label": t("Players", "参加者") },
      present.map((player) => h("li.tag", {}, marked(player))),
    ),
  ];
}

const betweenMatches = () => [
  h("h1", {}, t("Ready for the next match?", "次の試合を始めよう")),
  h(
    "p.soft",
    {},
    t(
      "Whoever comes first opens it, as the host. The others come by this same link.",
      "最初に入った人がホストになります。みんなも同じリンクから入れます。",
    ),
  ),
];
