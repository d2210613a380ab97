// The rooms and matches that this device has been to.

import { visits } from "./device.js";
import { h } from "./dom.js";
import { dayAndTime, list, t } from "./language.js";
import { isOver } from "./place.js";
import { panel } from "./widgets.js";

/** @import { Visit } from "./device.js" */
/** @import { Cover } from "./types.js" */

const RECENT_SHOWN = 8;

/** Lists each room once, by its latest match, and the matches that were in no room. @param {(Cover & { id: string })[]} games */
export function recent(games) {
  const row = (/** @type {Visit} */ { id, room, seen }) => {
    const game = games.find((each) => each.id === seen?.game);
    if (!seen || !game) return [];
    const over = isOver(seen);
    const href = room ? `#room=${room}` : `#match=${id}`;
    const [heading, detail] = room ? [list(seen.names), game.title()] : [game.title(), list(seen.names)];
    return h(
      "li",
      { key: room ?? id },
      game.emblem(),
      h("a.visit", { href }, h("strong", {}, heading), h("small", {}, dayAndTime(seen.at), " · ", detail)),
      over && !room
        ? h("a.button.small", { href: `replays/${id}` }, t("Replay", "リプレイ"))
        : h("a.button.small", { href }, over ? t("Enter", "入る") : t("Resume", "つづける")),
    );
  };
  const listed = (/** @type {string} */ title, /** @type {Visit[]} */ some) => {
    const rows = some.flatMap(row).slice(0, RECENT_SHOWN);
    return rows.length > 0 && panel(title, h("ul.recent", {}, rows));
  };
  const seen = visits().filter((each) => each.seen);
  const rooms = seen.filter((each) => each.room && each === seen.find(({ room }) => room === each.room));
  // Every "Play now" opens a room, and those must not crowd out the ones with friends.
  const [, ...lonely] = rooms.filter((each) => each.seen?.names.length === 1 && each.seen.status !== "lobby");
  return [
    listed(
      t("Your rooms", "あなたの部屋"),
      rooms.filter((each) => !lonely.includes(each)),
    ),
    listed(
      t("Recent matches", "最近の試合"),
      seen.filter(({ room }) => !room),
    ),
  ];
}
