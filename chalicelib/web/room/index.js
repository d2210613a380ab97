// A room's score sheet: its standings, and its past matches with their replays.

import { h, redraw } from "../dom.js";
import { covers, loadCovers } from "../folders.js";
import { dayAndTime, list, marked, t } from "../language.js";
import { nameplate } from "../stage/nameplate.js";
import { button, panel } from "../widgets.js";

/** @import { Room } from "../types.js" */

const MATCHES_AT_FIRST = 5;

/** The game whose standings are shown, or `""` for all together. */
let chosen = "";
let showingAll = false;

/** @param {Room} room */
export function scoreSheet(room) {
  if (room.standings.length === 0) return null;
  const games = [...new Set(room.standings.flatMap((row) => Object.keys(row.games)))].sort();
  const game = games.includes(chosen) ? chosen : "";
  const tab = (/** @type {string} */ id) => {
    const choose = () => {
      chosen = id;
    };
    return button(".tag", choose, id ? titleOf(id) : t("All", "すべて"), { "aria-pressed": id === game });
  };
  return h(
    "div.stack.sheet",
    { mount: () => loadCovers().then(redraw) },
    panel(t("Standings", "成績"), games.length > 1 && h("div.tags", {}, ["", ...games].map(tab)), standings(room, game)),
    room.matches.length > 0 && pastMatches(room),
  );
}

/** @param {string} game */
const titleOf = (game) => covers.get(game)?.title() ?? game;

/** @param {Room} room @param {string} [game] @param {number} [most] how many rows */
export function standings(room, game, most) {
  const rows = room.standings
    .flatMap((row) => (!game ? row : row.games[game] ? { ...row, ...row.games[game] } : []))
    .sort((one, other) => other.wins - one.wins || one.name.localeCompare(other.name));
  const rank = (/** @type {number} */ wins) => rows.findIndex((row) => row.wins === wins) + 1;
  const headings = [t("Rank", "順位"), t("Name", "名前"), t("Wins", "勝ち"), t("Played", "試合")];
  return h(
    "table.standings",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      {},
      rows
        .slice(0, most)
        .map((row) =>
          h(
            "tr",
            { class: row.wins > 0 && rank(row.wins) === 1 && "leading" },
            h("td", {}, h("span", {}, rank(row.wins))),
            h("th", { scope: "row" }, nameplate(marked(row))),
            h("td", {}, h("b", {}, row.wins)),
            h("td", {}, row.played),
          ),
        ),
    ),
  );
}

/** @param {Room} room */
function pastMatches(room) {
  const row = (/** @type {Room["matches"][0]} */ { match_id, game, ended_at, winners }) =>
    h(
      "li",
      { key: match_id },
      covers.get(game)?.emblem(),
      h(
        "p.visit",
        {},
        h("strong", {}, winners.length ? `🏆 ${list(winners.map((name) => markedIn(room, name)))}` : t("No winner", "勝者なし")),
        h("small", {}, dayAndTime(ended_at), " · ", titleOf(game)),
      ),
      h("a.button.small", { href: `replays/${match_id}` }, t("Replay", "リプレイ")),
    );
  const shown = room.matches.slice(0, showingAll ? undefined : MATCHES_AT_FIRST);
  const showAll = () => {
    showingAll = true;
  };
  const count = room.matches.length;
  return panel(
    t("Past matches", "これまでの試合"),
    h("ul.recent", {}, shown.map(row)),
    shown.length < count && button(".quiet", showAll, t(`Show all ${count}`, `${count}試合すべて表示`)),
  );
}

/**
 * A past match lists only names. A name that both a computer and a person have used counts as the person's.
 * @param {Room} room @param {string} name
 */
const wasProgram = ({ standings }, name) => {
  const rows = standings.filter((row) => row.name === name);
  return rows.length > 0 && rows.every((row) => row.computer || row.bot);
};

/** @param {Room} room @param {string} name */
const markedIn = (room, name) => marked({ name, computer: wasProgram(room, name) });
