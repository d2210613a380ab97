// Each cut's odds beside what came.

import { h } from "../../dom.js";
import { percent, t } from "../../language.js";
import { fold } from "../../widgets.js";
import { mark, wireName } from "./pieces.js";

/** @import { Moments } from "../../types.js" */
/** @import { AnalysedCut, Odds, TimeBomb } from "./types.js" */

/**
 * @param {TimeBomb["analysis"]} analysis @param {Moments} moments
 * @param {{ round: number, place: number }[]} events the event of each of the analysis's cuts
 */
export function cutOdds({ cuts }, { namesAt, link }, events) {
  /** @param {string} title @param {Odds} odds */
  const line = (title, { defuse, boom }) =>
    h(
      "small",
      {},
      title,
      t(`defuse ${percent(defuse)}, BOOM ${percent(boom)}`, `解除 ${percent(defuse)}・BOOM ${percent(boom)}`),
    );

  /** @param {AnalysedCut} cut @param {number} number */
  function entry(cut, number) {
    const [name, { round, place }] = [namesAt(cut.version), events[number]];
    const stamp =
      (cut.luck === "lucky" && t("lucky gamble", "ラッキーな賭け")) ||
      (cut.luck === "unlucky" && t("good cut, bad luck", "好手だけど不運")) ||
      (cut.timed_out && t("by the clock", "時間切れ")) ||
      (cut.by === "ota" && t("at random", "ランダム"));
    const label = [
      h("strong", {}, `R${round} ${name(cut.by)} → ${name(cut.target)}`),
      h("span.tag", { class: cut.wire }, mark(cut.wire), wireName(cut.wire)),
      line(t("Judged: ", "推定："), cut.seats[cut.target]),
      line(t("Blind: ", "宣言抜き："), cut.blind),
      stamp && h("span.tags", {}, h("span.stamp", {}, stamp)),
    ];
    return h("li", {}, link(".entry", cut.version, label, place));
  }

  const key = h(
    "small",
    {},
    t(
      "Odds are from what the cutter knew. “Judged” is a computer's judgement of that seat. “Blind” is exact: any other player's wire, with claims ignored. Luck is for the cutter's own side.",
      "確率は、切った人がその時点で知っていたことだけから出しています。「推定」はその相手についてのコンピュータの読み、「宣言抜き」は宣言を無視してほかの人の導線を1枚切るときの正確な確率です。運・不運は、切った人の陣営から見たものです。",
    ),
  );
  const title = t("The odds of every cut", "すべてのカットの確率");
  return cuts.length > 0 && fold("odds", title, key, h("ol.entries.odds", {}, cuts.map(entry)));
}
