// The two sides: their names, and choosing one in the lobby.

import { h } from "../../dom.js";
import { list, marked, t } from "../../language.js";
import { button, fold } from "../../widgets.js";
import { said } from "../../wordgames/pieces.js";

/** @import { Scene, View } from "../../types.js" */
/** @import { Clue, Duet, Identity, Side } from "./types.js" */

/** @type {Side[]} */
export const SIDES = ["a", "b"];

/** @param {Side} side @returns {Side} */
export const other = (side) => (side === "a" ? "b" : "a");

/** @param {Side} side */
export const sideName = (side) => t(`Side ${side.toUpperCase()}`, `${side.toUpperCase()}サイド`);

/** @param {View<Duet>} view */
export const ownSide = ({ players, you }) => players.find(({ id }) => id === you)?.seat?.side;

/** @param {Clue} clue */
export const clueLine = (clue) => said(clue, h("span.tag", {}, clue.side.toUpperCase()));

/** What a card turned out to be when it was guessed for a clue. @param {Duet["table"]["cards"][0]} card @param {Clue} clue @returns {Identity} */
export const answer = ({ found, missed_by }, { side }) =>
  missed_by.includes(other(side)) ? "bystander" : found ? "agent" : "assassin";

/** @param {Duet["seat"]} seat */
export const seatLabel = ({ side }) => h("span.tag", {}, sideName(side));

/** @param {Scene<Duet>} scene */
export function seatPicker({ view, controls }) {
  const chair = (/** @type {Side | null} */ side) => {
    const sitters = view.players.filter(({ seat }) => (seat?.side ?? null) === side);
    const sit = controls?.offer("sit", { side });
    const label = h("small", {}, side ? sideName(side) : t("Either side", "おまかせ"));
    return button(".chair", sit && (() => controls?.send(sit)), [label, list(sitters.map(marked))], {
      "aria-pressed": sitters.some(({ id }) => id === view.you),
    });
  };
  return fold(
    "seats",
    t("Choose a side", "サイドを選ぶ"),
    h(
      "small",
      {},
      t("Each side sees a key of its own. All win or lose together.", "サイドごとに別のキーを見て、全員で協力します。"),
    ),
    h("div.duet", {}, h("div.chairs", {}, [...SIDES, null].map(chair))),
  );
}
