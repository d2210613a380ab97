// The replay's controls, for fingers and for keys.

import { embedded } from "../device.js";
import { h } from "../dom.js";
import { marked, san, t } from "../language.js";
import { copy } from "../stage/result.js";
import { button, icon, select } from "../widgets.js";
import { canShow } from "./screens.js";
import { slider } from "./slider.js";

/** @import { Replay } from "../types.js" */
/** @import { Projector } from "./projector.js" */

const BACK = "m15 5-7 7 7 7";
const FORWARD = "m9 5 7 7-7 7";
const PLAY = "M8 5v14l11-7Z";
const LINK = "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1";
const OPEN = "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6";
const PAUSE = "M8 5v14M16 5v14";

/** On a phone the review lies a whole screen below. */
function toReview() {
  const afterword = /** @type {HTMLElement} */ (document.querySelector(".afterword"));
  afterword.scrollIntoView();
  afterword.focus({ preventScroll: true });
}

/** Everybody who held a seat in play, so that one who was replaced still finds their own name. @param {Replay} replay @param {string} id */
function holdersOf({ frames, players }, id) {
  const held = [...frames.flatMap(({ view }) => (view.table ? view.players : [])), ...players];
  return [...new Set(held.filter((player) => player.id === id).map(marked))];
}

/** A frame seldom may use the clipboard, so there the link opens the whole viewer. @param {Projector} projector */
function share({ link }) {
  if (embedded) {
    const label = t("Open in naisho", "naisho で開く");
    return h("a.button.quiet.share", { href: link, target: "_blank", "aria-label": label, title: label }, icon(OPEN));
  }
  const label = t("Link to this moment", "この場面のリンク");
  return button(".quiet.share", () => copy(link), icon(LINK), { "aria-label": label, title: label });
}

/** @param {Projector} projector */
export function transport(projector) {
  const { at, last, autoplay, reel } = projector;
  /** @type {[string, string][]} */
  const viewpoints = [
    ["all", t("All-seeing", "神の視点")],
    ["public", t("Spectator", "観戦者の視点")],
  ];
  for (const { id } of reel.replay.players) {
    const names = holdersOf(reel.replay, id);
    viewpoints.push([id, t(`As ${names.join(" → ")}`, `${names.map(san).join("→")}の視点`)]);
  }
  const open = viewpoints.filter(([as]) => reel.linkable || canShow(reel.replay, as));
  return h(
    "div.dock.transport",
    {},
    h(
      "div.inline",
      {},
      slider(projector),
      reel.linkable && share(projector),
      !embedded && button(".quiet.to-review", toReview, t("Review ↓", "感想戦 ↓")),
    ),
    h(
      "div.inline",
      {},
      select(open, projector.wanted, (as) => projector.seeAs(as), { "aria-label": t("Viewpoint", "視点") }),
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
