// Who is at the table, how often each has won, and what may be done about each.

import { h } from "../dom.js";
import { letters, san, some, t } from "../language.js";
import { button, confirmed, icon } from "../widgets.js";
import { standIn } from "./computers.js";

/** @import { Controls, Game, Player, Scene, View } from "../types.js" */

const CROSS = "M6 6l12 12M18 6 6 18";
const DOTS = "M4 11a1 1 0 1 0 .01 0ZM12 11a1 1 0 1 0 .01 0ZM20 11a1 1 0 1 0 .01 0Z";

/** The player whose row has its menu open. */
let opened = "";

/** @param {View} view */
export const youHost = (view) => view.players.some(({ id, host }) => host && id === view.you);

/** @param {Player} player */
export const wins = (player) => t(some(player.wins, "win"), `${player.wins}勝`);

/** @param {Game} game @param {Scene} scene */
export function roster(game, { view, controls }) {
  const entry = (/** @type {Player} */ player) => {
    const kick = controls?.offer("kick", { player: player.id });
    const remove = () => kick && controls?.send(kick);
    const choices = controls ? choicesFor(player, view, controls) : [];
    const [row, open] = [`${view.match_id} ${player.id}`, opened === `${view.match_id} ${player.id}`];
    const toggle = () => {
      opened = open ? "" : row;
    };
    const question = t(`Remove ${player.name}?`, `${san(player.name)}を外しますか？`);
    return h(
      "li",
      { key: player.id },
      h("span.monogram", { "aria-hidden": true }, player.computer ? "🤖" : letters(player.name)[0]),
      h(
        "span.who",
        {},
        h("strong", {}, player.name),
        player.id === view.you && h("span.tag.gold", {}, t("you", "あなた")),
        player.host && h("span.tag", {}, t("host", "ホスト")),
        player.computer && h("span.tag", {}, t("computer", "コンピュータ")),
        player.wins > 0 && h("span.tag", {}, wins(player)),
        player.seat !== null && game.seatLabel?.(player.seat),
      ),
      choices.length > 0 &&
        button(".quiet", toggle, icon(DOTS), {
          "aria-expanded": open,
          "aria-label": t(`More for ${player.name}`, `${san(player.name)}のメニュー`),
        }),
      kick &&
        button(".quiet", player.computer ? remove : confirmed(question, t("Remove", "外す"), remove), icon(CROSS), {
          "aria-label": t(`Remove ${player.name}`, `${san(player.name)}を外す`),
        }),
      open && choices.length > 0 && h("div.row", {}, choices),
    );
  };
  return h("ul.roster", {}, view.players.map(entry));
}

/** @param {Player} player @param {View} view @param {Controls} controls */
function choicesFor(player, view, controls) {
  const promote = controls.offer("make_host", { player: player.id });
  const label = t("Make host", "ホストにする");
  const question = t(`Make ${player.name} the host?`, `${san(player.name)}をホストにしますか？`);
  const replace = standIn(player, view, controls);
  return [
    promote &&
      button(
        ".small",
        confirmed(question, label, () => controls.send(promote)),
        label,
      ),
    replace && button(".small", replace, t("Let a computer play", "コンピュータに任せる")),
  ].filter(Boolean);
}
