// The replay's controls, for fingers and for keys.

import { h } from "../dom.js";
import { marked, san, t } from "../language.js";
import { button, icon, select } from "../widgets.js";
import { canShow } from "./screens.js";

/** @import { Projector } from "./projector.js" */

const BACK = "m15 5-7 7 7 7";
const FORWARD = "m9 5 7 7-7 7";
const PLAY = "M8 5v14l11-7Z";
const PAUSE = "M8 5v14M16 5v14";

/** On a phone the review lies a whole screen below. */
function toReview() {
  const afterword = /** @type {HTMLElement} */ (document.querySelector(".afterword"));
  afterword.scrollIntoView();
  afterword.focus({ preventScroll: true });
}

/** @param {Projector} projector */
export function transport(projector) {
  const { at, last, autoplay, reel } = projector;
  /** @type {[string, string][]} */
  const viewpoints = [
    ["all", t("All-seeing", "神の視点")],
    ["public", t("Spectator", "観戦者の視点")],
  ];
  for (const player of reel.replay.players)
    viewpoints.push([player.id, t(`As ${marked(player)}`, `${san(marked(player))}の視点`)]);
  const open = viewpoints.filter(([as]) => reel.linkable || canShow(reel.replay, as));
  const oninput = (/** @type {HTMLInputElement} */ slider) => projector.goTo(slider.valueAsNumber);
  return h(
    "div.dock.transport",
    {},
    h(
      "div.inline",
      {},
      h("input", {
        type: "range",
        min: 1,
        max: last,
        value: at,
        oninput,
        "aria-label": t("Moment", "場面"),
        "aria-valuetext": `${at} / ${last}`,
      }),
      h("small", { "aria-hidden": true }, `${at} / ${last}`),
      button(".quiet.to-review", toReview, t("Review ↓", "感想戦 ↓")),
    ),
    h(
      "div.inline",
      {},
      select(open, projector.as, (as) => projector.seeAs(as), { "aria-label": t("Viewpoint", "視点") }),
      button("", at > 1 && (() => projector.goTo(at - 1)), icon(BACK), { "aria-label": t("Back", "1つ戻る") }),
      button(".primary", () => projector.toggleAutoplay(), icon(autoplay ? PAUSE : PLAY), {
        "aria-label": autoplay ? t("Pause", "一時停止") : t("Play", "再生"),
      }),
      button("", at < last && (() => projector.step()), icon(FORWARD), { "aria-label": t("Forward", "1つ進む") }),
    ),
  );
}

/** @param {Projector} projector @param {KeyboardEvent} event */
export function press(projector, event) {
  // A control with the focus keeps the keys that it uses itself.
  const keeps = event.key === " " ? "button, summary, select, textarea, input:not([type=range])" : "select, textarea, input";
  if (event.altKey || event.ctrlKey || event.metaKey || (event.target instanceof Element && event.target.matches(keeps))) return;
  const act = {
    ArrowLeft: () => projector.goTo(projector.at - 1),
    ArrowRight: () => projector.step(),
    Home: () => projector.goTo(1),
    End: () => projector.goTo(projector.last),
    " ": () => projector.toggleAutoplay(),
  }[event.key];
  if (!act) return;
  event.preventDefault();
  act();
}
