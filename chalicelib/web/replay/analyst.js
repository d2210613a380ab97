// A computer's analysis of the match. It takes the server a moment, so the viewer opens without waiting for it.

import { asProblem, get, matchPath } from "../api.js";
import { h, redraw } from "../dom.js";
import { isPlain } from "../folders.js";
import { t } from "../language.js";
import { button } from "../widgets.js";

/** @import { Reel } from "./reel.js" */

export class Analyst {
  /** @type {unknown} */
  analysis = null;
  #failed = false;

  /** @param {Reel} reel */
  constructor(reel) {
    this.reel = reel;
    // A file is read on the device, and its match may be on no server any more.
    if (reel.linkable && !isPlain(reel.replay.game)) this.#ask();
  }

  /** Says why the review has no analysis, if it has none. */
  note() {
    if (this.analysis || isPlain(this.reel.replay.game)) return null;
    if (!this.reel.linkable) {
      const words = t(
        "A file holds no analysis by the computer. Open the replay's link to see it.",
        "ファイルにはコンピュータの分析が入っていません。リプレイのリンクから開くと見られます。",
      );
      return h("p.soft", {}, words);
    }
    if (!this.#failed) return h("p.soft", {}, t("The computer is going over the match…", "コンピュータが試合を分析しています…"));
    return h(
      "div.stack",
      {},
      h("p.soft", {}, t("The computer's analysis did not load.", "コンピュータの分析を読み込めませんでした。")),
      button("", () => this.#ask(), t("Load the analysis", "分析を読み込む")),
    );
  }

  async #ask() {
    this.#failed = false;
    try {
      this.analysis = await get(`${matchPath(this.reel.replay.match_id)}/analysis`);
    } catch (error) {
      asProblem(error);
      this.#failed = true;
    }
    redraw();
  }
}
