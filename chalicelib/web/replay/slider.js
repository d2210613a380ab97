// The replay's slider, which lies over a chart of each side's chance.

import { h } from "../dom.js";
import { percent, t } from "../language.js";
import { analysisOf } from "./reel.js";

/** @import { Analysis } from "../types.js" */
/** @import { Projector } from "./projector.js" */

/** @param {Projector} projector */
export function slider(projector) {
  const { at, last, stop, reel } = projector;
  // The chances come from every secret and end at the result, so a seat's viewpoint goes without them.
  const analysis = projector.as === "all" ? analysisOf(reel) : null;
  const now = Object.entries(analysis?.chances.findLast(({ version }) => version <= stop.version)?.sides ?? {});
  const [leader] = now.sort(([, one], [, other]) => other - one);
  const standing = leader && `${reel.game.sideName?.(leader[0]) ?? leader[0]} ${percent(leader[1])}`;
  return h(
    "div.slider",
    {},
    analysis && chart(analysis, projector),
    h("input", {
      type: "range",
      min: 1,
      max: last,
      value: at,
      oninput: (/** @type {HTMLInputElement} */ input) => projector.goTo(input.valueAsNumber),
      "aria-label": t("Moment", "場面"),
      "aria-valuetext": [`${at} / ${last}`, standing].filter(Boolean).join(", "),
    }),
    h("small", { "aria-hidden": true }, h("span", {}, standing), h("span", {}, `${at} / ${last}`)),
  );
}

/** The sides lie in bands, the first at the bottom. @param {Analysis} analysis @param {Projector} projector */
function chart({ chances, story, turning_point }, projector) {
  const x = (/** @type {number} */ version) => (100 * (projector.stopOfMove(version) - 1)) / Math.max(projector.last - 1, 1);
  const lefts = chances.map(({ version }) => x(version));
  const step = 100 / Math.max(projector.last - 1, 1);
  const sides = Object.keys(chances[0]?.sides ?? {});

  /** @param {string} side @param {number} place */
  function band(side, place) {
    const below = sides.slice(0, place + 1);
    const tops = chances.map((point) => 100 - 100 * below.reduce((sum, each) => sum + point.sides[each], 0));
    // A chance holds until the stop before the move that changes it.
    const line = lefts.map((left, at) => `${at ? `H${left - step}` : ""}L${left} ${tops[at]}`);
    return h("path", { "data-side": side, d: `M${lefts[0]} 100${line.join("")}H100V100Z` });
  }

  const pins = story.map(({ version }, place) =>
    h("b.pin", { class: version === turning_point?.version && "turns", vars: { left: `${x(version)}%` } }, place + 1),
  );
  const box = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  const bands = sides.length > 0 && h("svg", box, sides.map(band).reverse(), h("path.even", { d: "M0 50H100" }));
  return h("div.chances", { "aria-hidden": true }, bands, pins);
}
