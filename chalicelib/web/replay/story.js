// The story of the match as the server tells it, at the head of the review.

import { h } from "../dom.js";
import { say, t } from "../language.js";
import { button, panel } from "../widgets.js";

/** @import { Analysis, Child } from "../types.js" */
/** @import { Analyst } from "../stage/analysis.js" */

/** @param {Analysis} analysis @param {(version: number, label: Child) => Child} link */
export function story({ story, turning_point }, link) {
  /** @param {Analysis["story"][0]} moment @param {number} place */
  function entry({ version, text }, place) {
    const turns = version === turning_point?.version && text.en === turning_point.text.en;
    const label = [
      h("b.pin", { class: turns && "turns", "aria-hidden": true }, place + 1),
      h("span", {}, turns && h("strong", {}, t("Turning point", "勝負の分かれ目")), say(text)),
    ];
    return h("li", {}, link(version, label));
  }
  return story.length > 0 && panel(t("How it went", "試合の流れ"), h("ol.entries.story", {}, story.map(entry)));
}

/** Says why there is no story. @param {Analyst | null} analyst `null` for a file */
export function noStory(analyst) {
  if (!analyst) {
    const words = t(
      "This file was saved without the story. If the replay's link still opens, download it again.",
      "このファイルには試合の流れが入っていません。リプレイのリンクが開ければ、ダウンロードし直してください。",
    );
    return h("p.soft", {}, words);
  }
  if (!analyst.failed) return h("p.soft", {}, t("The computer is going over the match…", "コンピュータが試合を分析しています…"));
  return h(
    "div.stack",
    {},
    h("p.soft", {}, t("The computer's analysis did not load.", "コンピュータの分析を読み込めませんでした。")),
    button("", () => analyst.ask(), t("Load the analysis", "分析を読み込む")),
  );
}
