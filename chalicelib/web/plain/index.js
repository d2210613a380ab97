// The drawing of every game that has none of its own. It knows no game, and draws the `screen` that the server made.

import { h } from "../dom.js";
import { t } from "../language.js";
import { fold, onItsWay } from "../widgets.js";
import { cover, hasAction } from "./cover.js";
import { asLines, drawPart } from "./parts.js";

/** @import { Drawing, Part, Scene, View } from "../types.js" */

/** The page has controls of its own for these actions. */
const OF_THE_PAGE = ["start", "nudge"];
const SMALLEST_PERCENT = 15;

/** The parts to draw. Once the match is over, the page tells the result itself. @param {View} view @returns {Part[]} */
function partsOf({ screen, status }) {
  const parts = screen?.parts.slice(status === "playing" ? 0 : screen.headline) ?? [];
  return parts.filter(
    (part) => part.type !== "buttons" || !part.buttons.every(({ action }) => OF_THE_PAGE.includes(String(action.type))),
  );
}

/** The big screen cannot scroll, so its board shrinks until all of it shows. @param {HTMLElement} board */
function fitTheBigScreen(board) {
  if (!board.closest(".screen")) return;
  const fit = () => {
    for (let percent = 100; percent >= SMALLEST_PERCENT; percent -= 5) {
      board.style.setProperty("--fit", String(percent / 100));
      if (board.scrollHeight <= board.clientHeight) return;
    }
  };
  new ResizeObserver(fit).observe(board);
  new MutationObserver(fit).observe(board, { subtree: true, childList: true, characterData: true });
}

/** @param {Scene} scene */
function board(scene) {
  const parts = partsOf(scene.view);
  // A replay has no secrets left to keep.
  const covered = scene.controls ? parts.filter((part) => part.private) : [];
  const drawn = parts.map((part) =>
    covered.includes(part) ? part === covered[0] && cover(covered, scene) : drawPart(part, scene),
  );
  return (
    parts.length > 0 &&
    h(
      "section.panel.parts",
      { "data-tone": scene.view.screen?.tone, "aria-label": t("Board", "盤面"), mount: fitTheBigScreen },
      drawn,
    )
  );
}

/** The private parts that only tell. The notes among them say again what the opening card does. @param {Scene} scene @param {boolean} inFull */
function dealt(scene, inFull) {
  const told = partsOf(scene.view).filter(
    (part) => part.private && !hasAction(part) && !(part.type === "text" && part.style === "note"),
  );
  const again = t("The button marked 秘 shows this again at any time.", "「秘」のボタンで、いつでも見直せます。");
  return (
    told.length > 0 && [
      h(
        "div.parts",
        {},
        told.map((part) => drawPart(part, scene)),
      ),
      inFull && h("small", {}, again),
    ]
  );
}

/** @type {Drawing} */
export default {
  seatPicker(scene) {
    const parts = partsOf(scene.view);
    const hasSeats = parts.some(({ type }) => type === "buttons") || scene.view.players.some(({ seat }) => seat !== null);
    const drawn = parts.map((part) => drawPart(part, scene));
    return hasSeats && fold("seats", t("Seats", "席"), h("div.parts", {}, drawn));
  },
  prompt: ({ view }) => view.screen?.title ?? "",
  forfeit: () => "",
  board,
  dealt,
  dock: (_, { underway }) => underway && onItsWay(),
  pace: () => undefined,
  summary: (view) => partsOf(view).flatMap((part) => (part.private ? [] : asLines(part))),
  review: () => null,
};
