// Who is at the table, how often each has won, and what may be done about each.

import { device } from "../device.js";
import { h } from "../dom.js";
import { letters, san, some, t } from "../language.js";
import { button, confirmed, icon, nameTags } from "../widgets.js";
import { standIn } from "./computers.js";
import { bidButton } from "./hosting.js";

/** @import { Controls, Game, Player, Scene, View } from "../types.js" */

const DOTS = "M4 11a1 1 0 1 0 .01 0ZM12 11a1 1 0 1 0 .01 0ZM20 11a1 1 0 1 0 .01 0Z";

/** The player whose row has its menu open. */
let opened = "";

/** @param {View} view */
export const youHost = (view) => view.players.some(({ id, host }) => host && id === view.you);

/** @param {Player} player */
export const wins = (player) => t(some(player.wins, "win"), `${player.wins}勝`);

/**
 * @param {Game} game @param {Scene} scene
 * @param {{ away?: Player[], known?: string[] }} [lobby] who is not there, and the names that the room knows
 */
export function roster(game, { view, controls }, { away = [], known = [] } = {}) {
  const entry = (/** @type {Player} */ player) => {
    const choices = controls ? choicesFor(player, view, controls, known) : [];
    const [row, open] = [`${view.match_id} ${player.id}`, opened === `${view.match_id} ${player.id}`];
    const toggle = () => {
      opened = open ? "" : row;
    };
    const isAway = away.some(({ id }) => id === player.id);
    return h(
      "li",
      { key: player.id, class: isAway && "away" },
      h("span.monogram", { "aria-hidden": true }, player.computer || player.bot ? "🤖" : letters(player.name)[0]),
      h(
        "span.who",
        {},
        h("strong", {}, player.name),
        player.id === view.you && h("span.tag.gold", {}, t("you", "あなた")),
        player.host && h("span.tag", {}, t("host", "ホスト")),
        player.computer && h("span.tag", {}, t("computer", "コンピュータ")),
        player.bot && h("span.tag", {}, t("bot", "ボット")),
        isAway && h("span.tag", {}, t("away", "不在")),
        player.wins > 0 && h("span.tag", {}, wins(player)),
        player.seat !== null && game.seatLabel?.(player.seat),
      ),
      choices.length > 0 &&
        button(".quiet", toggle, icon(DOTS), {
          "aria-expanded": open,
          "aria-label": t(`More for ${player.name}`, `${san(player.name)}のメニュー`),
        }),
      open && choices.length > 0 && h("div.row", {}, choices),
    );
  };
  return h("ul.roster", {}, view.players.map(entry));
}

/** @param {Player} player @param {View} view @param {Controls} controls @param {string[]} known */
function choicesFor(player, view, controls, known) {
  const choice = (/** @type {string} */ type, /** @type {string} */ label, /** @type {string | false} */ question) => {
    const action = controls.offer(type, { player: player.id });
    const send = () => action && controls.send(action);
    return action && button(".small", question ? confirmed(question, label, send) : send, label);
  };
  const { name } = player;
  const replace = standIn(player, view, controls);
  return [
    player.id === view.you && controls.offer("rename") && renaming(name, controls, known),
    choice("make_host", t("Make host", "ホストにする"), t(`Make ${name} the host?`, `${san(name)}をホストにしますか？`)),
    choice("kick", t("Remove", "外す"), !player.computer && t(`Remove ${name}?`, `${san(name)}を外しますか？`)),
    replace && button(".small", replace, t("Let a computer play", "コンピュータに任せる")),
    player.host && view.status === "playing" && bidButton(view, controls),
  ].filter(Boolean);
}

/** @param {string} current @param {Controls} controls @param {string[]} known */
function renaming(current, { send }, known) {
  const rename = async (/** @type {string} */ name) => {
    await send({ type: "rename", name });
    device.set("name", name);
    opened = "";
  };
  const mount = (/** @type {HTMLInputElement} */ input) => {
    input.value = current;
  };
  return h(
    "form.stack",
    { onsubmit: (/** @type {HTMLFormElement} */ form) => rename(form.renamed.value) },
    h(
      "div.inline",
      {},
      h("input", { name: "renamed", required: true, autocomplete: "off", mount, "aria-label": t("New name", "新しい名前") }),
      h("button.small", {}, t("Rename", "名前を変える")),
    ),
    nameTags(known, rename),
  );
}
