// The parts of a screen: texts, grids of tiles, and buttons.

import { h } from "../dom.js";
import { list, t } from "../language.js";
import { steer } from "../stage/keyboard.js";
import { button } from "../widgets.js";
import { form } from "./form.js";

/** @import { Action, Api, Child, Part, Scene } from "../types.js" */

/** How wide a phone's board is, and the least that a tile takes of it, in ems of a row's label. */
const [BOARD_EMS, TILE_EMS] = [21, 3];

/** The width of a text in em. A Japanese letter takes more room than a Latin one. @param {string} text */
const ems = (text) => 0.66 * text.length + 0.4 * (text.match(/[^ -ɏ]/g)?.length ?? 0);

/** The width of the longest word, since a line may break at any space. @param {string} text */
const unbroken = (text) => Math.max(...text.split(" ").map(ems), 1);

/** A part of a type that this page does not know is skipped. @param {Part} part @param {Scene} scene @returns {Child} */
export function drawPart(part, scene) {
  if (part.type === "text") return h("p.line", { "data-style": part.style }, part.text);
  if (part.type === "grid") return grid(part.rows, scene);
  return part.type === "buttons" && buttons(part.buttons, scene);
}

/** A part as text, for a chat. @param {Part} part @returns {string[]} */
export function asLines(part) {
  if (part.type === "text") return [part.text];
  if (part.type !== "grid") return [];
  return part.rows.map(({ label, tiles }) => [label, list(tiles.map((tile) => tile.label))].filter(Boolean).join(" → "));
}

/**
 * A screen's action may no longer be offered, while a move is on its way or the match has left the board on show.
 * @param {Record<string, unknown>} action @param {Scene} scene
 */
const isOffered = ({ type, step }, { controls }) => Boolean(controls?.offer(String(type), { step }));

/** What a tap does. @param {Record<string, unknown>} action @param {Scene} scene */
const sending = (action, scene) => isOffered(action, scene) && (() => scene.controls?.send(/** @type {Action} */ (action)));

/** @param {Api["Row"][]} rows @param {Scene} scene */
function grid(rows, scene) {
  const columns = Math.max(...rows.map(({ tiles }) => tiles.length));
  // Labels stand beside their rows only where none of them would have to break.
  const beside = rows.length > 1 && rows.every(({ label }) => label && ems(label) + columns * TILE_EMS <= BOARD_EMS);
  const row = (/** @type {Api["Row"]} */ { label, tiles }) =>
    h(
      "div.tile-row",
      { role: "group", "aria-label": label || null },
      label && h("p.label", { "aria-hidden": true }, label),
      h(
        "div.tiles",
        {},
        tiles.map((each) => tile(each, scene)),
      ),
    );
  const picked = rows.flatMap(({ tiles }) => tiles).find(({ action }) => action && isPicked(action, scene));
  return [
    h("div.tile-rows", { class: beside && "labelled-beside", vars: { columns }, onkeydown: steer }, rows.map(row)),
    picked?.action && form({ label: picked.label, action: picked.action, primary: true }, scene, isOffered(picked.action, scene)),
  ];
}

/** A tile whose action needs input opens its form below the grid. @param {Record<string, unknown>} action @param {Scene} scene */
function isPicked(action, { controls }) {
  return controls?.draft.picked === JSON.stringify(action);
}

/** @param {Api["Tile"]} tile @param {Scene} scene */
function tile({ label, tone, caption, faded, action }, scene) {
  const fitted = (/** @type {string} */ tag, /** @type {string} */ text) => h(tag, { vars: { width: unbroken(text) } }, text);
  const face = [fitted("strong", label), caption && fitted("small", caption)];
  const props = { "data-tone": tone, class: faded && "faded" };
  const { controls } = scene;
  if (!action || !controls) return h("p.tile", props, face);
  const pick = () => Object.assign(controls.draft, { picked: JSON.stringify(action) });
  return button(".tile.armed", action.needs ? pick : sending(action, scene), face, {
    ...props,
    "aria-label": label.trim() || caption ? null : t("Blank tile", "空きマス"),
    "aria-expanded": action.needs ? isPicked(action, scene) : null,
  });
}

/** @param {Api["Button"][]} entries @param {Scene} scene */
function buttons(entries, scene) {
  const draw = (/** @type {Api["Button"]} */ entry) =>
    entry.action.needs
      ? form(entry, scene, isOffered(entry.action, scene))
      : button(".armed", sending(entry.action, scene), entry.label, { class: entry.primary && "primary" });
  return scene.controls && h("div.row", {}, entries.map(draw));
}
