// Above the board: whose turn it is, and what just happened.

import { h, redraw } from "../dom.js";
import { listing } from "../folders.js";
import { paragraph } from "../stage/lines.js";
import { isSaid } from "./talk.js";

/** @import { Sitting } from "./sitting.js" */

const TICK_MS = 500;

/** The lines of the latest commit that was no claim or suggestion, which the board shows well enough. @param {Sitting} sitting */
export function news({ stage, lines }) {
  const move = lines.findLast((line) => isSaid(line) || !listing(stage.view.game).talk.includes(line.event.type));
  return lines.filter((line) => line.version === move?.version);
}

/** @param {Sitting} sitting @param {string | null} [advice] what to do now, which takes the place of the news */
export function headline(sitting, advice) {
  const { stage } = sitting;
  const prompt = stage.caption() ?? stage.game.prompt(stage.scene(null));
  return h(
    "div.headline",
    { "aria-live": "polite" },
    h("h2.prompt", { tabindex: -1 }, prompt),
    h("p.news", {}, !stage.playing && (advice || paragraph(news(sitting)))),
  );
}

/** Redraws while anything counts down. @param {Sitting} sitting @param {AbortSignal} until */
export function tick(sitting, until) {
  const timer = setInterval(() => {
    const { deadline, requests, host_bid } = sitting.latest;
    if (deadline || requests.length || host_bid) redraw();
  }, TICK_MS);
  until.addEventListener("abort", () => clearInterval(timer));
}
