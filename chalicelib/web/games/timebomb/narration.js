// Whose turn it is in Time Bomb, how its events are paced, and its summary for a chat.

import { san, t } from "../../language.js";

/** @import { Drawing, Name } from "../../types.js" */
/** @import { TimeBomb } from "./types.js" */
/** @typedef {Drawing<TimeBomb>} Part */

const SUSPENSE_MS = 1000;
const TURNED_MS = 1200;
const DEAL_MS = 900;

/** @type {Part["prompt"]} */
export function prompt({ view: { table, you }, name }) {
  if (table.nipper === you) return t("Your turn: pick a wire to cut", "あなたの番：切る導線を選ぼう");
  return t(`${name(table.nipper)}’s turn to cut`, `${san(name(table.nipper))}が切る番です`);
}

/** @type {NonNullable<Part["holdUp"]>} */
export function holdUp({ table, you }) {
  if (you && !(you in table.claims)) return t("It is waiting for your claim.", "あなたの宣言を待っています。");
  return t("It cuts once everybody has claimed.", "全員の宣言を待っています。");
}

/** @type {Part["pace"]} */
export function pace(event) {
  if (event.type === "wires_dealt") return { ms: DEAL_MS };
  if (event.type !== "wire_cut") return;
  const { by, target } = event;
  const teaser = (/** @type {Name} */ name) =>
    t(`${name(by)} cuts ${name(target)}’s wire…`, `${san(name(by))}が${san(name(target))}の導線を切る……`);
  return { suspense: { ms: SUSPENSE_MS, teaser }, ms: TURNED_MS };
}

/** @type {Part["summary"]} */
export function summary({ table, reveal }, name) {
  const wires = { defuse: "✅", boom: "💥", silence: "⬜" };
  const roles = { police: "👮", bomber: "💣", spy: "🕵️" };
  const cutsOf = (/** @type {number} */ round) => table.cuts.flatMap((cut) => (cut.round === round ? wires[cut.wire] : []));
  return [
    Object.entries(reveal?.roles ?? {})
      .map(([seat, role]) => roles[role] + name(seat))
      .join(" "),
    ...Array.from({ length: table.round }, (_, past) => `R${past + 1} ${cutsOf(past + 1).join("")}`),
  ];
}
