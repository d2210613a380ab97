// The cover over the parts of a screen that only their reader may see.

import { h, redraw } from "../dom.js";
import { t } from "../language.js";
import { button } from "../widgets.js";
import { drawPart } from "./parts.js";

/** @import { Controls, Part, Scene } from "../types.js" */

/** Friends sit close, so the cover closes by itself once it has been left alone for this long. */
const PEEK_MS = 8000;

/** Names the seat and the step at which the cover was opened. It is closed at any other. */
let openAt = "";
/** @type {number | undefined} */
let timer;

/** @param {string} at */
function open(at) {
  openAt = at;
  clearTimeout(timer);
  // The cover stays open under somebody who is filling in a form.
  if (at) timer = setTimeout(() => open(document.activeElement?.matches(".private :is(input, select)") ? at : ""), PEEK_MS);
  redraw();
}

/** @param {Part} part */
export const hasAction = (part) =>
  part.type === "buttons" || (part.type === "grid" && part.rows.some(({ tiles }) => tiles.some(({ action }) => action)));

/** @param {Part[]} parts @param {Scene} scene */
export function cover(parts, scene) {
  const { match_id, you, step, waiting_for } = scene.view;
  const { memo } = /** @type {Controls} */ (scene.controls);
  const at = `${match_id} ${you} ${step}`;
  const isOpen = openAt === at;
  const mustChoose = waiting_for.includes(you ?? "") && parts.some(hasAction);
  const toggle = () => {
    memo.looked = true;
    open(isOpen ? "" : at);
  };
  const closed = mustChoose ? t("Look and choose in secret", "こっそり見て、選ぶ") : t("Look in secret", "こっそり見る");
  const label = [h("span.wax", { lang: "ja", "aria-hidden": true }, "秘"), isOpen ? t("Hide", "かくす") : closed];
  const keepOpen = () => open(at);
  return h(
    "div.under-cover",
    {},
    button(".wide", toggle, label, { "aria-expanded": isOpen, class: !memo.looked && "beckons" }),
    isOpen &&
      h(
        "div.parts.private",
        { onpointerdown: keepOpen, onkeydown: keepOpen },
        parts.map((part) => drawPart(part, scene)),
      ),
  );
}
