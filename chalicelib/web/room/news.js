// What somebody who is looking at an old match should know: that the next one is open, or that this one will soon be gone.

import { get, now, roomPath } from "../api.js";
import { tokenFor, visit } from "../device.js";
import { h, redraw } from "../dom.js";
import { language, list, t } from "../language.js";
import { Place, unlessGone } from "../place.js";
import { playOn } from "../seat-request.js";
import { button } from "../widgets.js";

/** @import { Page, View } from "../types.js" */

const NEAR_MS = 7 * 86_400_000;
const UNITS = /** @type {const} */ ([
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
]);

export const nextIsOpen = () => t("The next match is open.", "次の試合の募集が始まっています。");

/**
 * Says what has come after a match, if the place is being followed and knows of it.
 * @param {Place} place @param {string} match
 */
export function sequel({ room, view }, match) {
  const open = nextIsOpen();
  if (view?.match_id === match) return !room && view.rematch ? { started: false, text: open } : null;
  if (view?.status === "playing") return { started: true, text: t("The next match has started.", "次の試合が始まりました。") };
  if (view?.status !== "lobby") return null;
  const names = list(view.players.filter(({ computer }) => !computer).map(({ name }) => name));
  return { started: false, text: t(`${open} Waiting: ${names}`, `${open}参加中：${names}`) };
}

/** @param {View} view */
export function expiry({ expires }) {
  const left = expires ? Date.parse(expires) - now() : Infinity;
  if (left >= NEAR_MS) return null;
  const [unit, size] = UNITS.find(([, size]) => left >= size) ?? UNITS[2];
  const when = new Intl.RelativeTimeFormat(language()).format(Math.max(1, Math.floor(left / size)), unit);
  return h(
    "p.aside",
    {},
    t(
      `This match expires ${when}. To keep it, download its replay once it is over.`,
      `この試合は${when.replace(" ", "")}に保存期限が切れます。残したいときは、終了後のリプレイをダウンロードしてください。`,
    ),
  );
}

/**
 * Adds the news to a replay. Only a device that was at the match hears of the next one, since replay links get shared.
 * @param {Page} page @param {View} view its last @returns {Promise<Page>}
 */
export async function withNews(page, view) {
  const { room, name, barred } = visit(view.match_id);
  const place = new Place(room ? await unlessGone(get(roomPath(room))) : null, view);
  const belongs = place.room || (tokenFor(view.match_id) && !barred);
  if (belongs) place.follow(redraw);
  function call() {
    const next = belongs && sequel(place, view.match_id);
    if (!next) return null;
    const way =
      place.room && name && !next.started && !tokenFor(place.view?.match_id ?? "")
        ? button(".small.primary.armed", () => playOn(place, name), t("Join", "参加する"))
        : h("a.button.small", { href: `#${place.address}` }, t("Go there", "移動する"));
    return h("div.aside.inline.sequel", {}, h("p.grow", { role: "status" }, next.text), way);
  }
  return {
    title: page.title,
    close() {
      place.close();
      page.close?.();
    },
    draw: () => [call(), h("div.doorstep", {}, expiry(view)), page.draw()],
  };
}
