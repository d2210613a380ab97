// Identities and clues. An identity's mark tells it from the others without colour.

import { h } from "../dom.js";
import { t } from "../language.js";
import { icon, spoken } from "../widgets.js";
import { languageOf } from "./lettering.js";

/** @import { Child, View } from "../types.js" */
/** @import { Count, Identity, Said } from "./types.js" */

const MARKS = {
  red: "m12 2 10 10-10 10L2 12Z",
  blue: "M12 3.5a8.5 8.5 0 1 0 .01 0Z",
  agent: "m12 2.5 2.9 6.3 6.8.8-5 4.7 1.3 6.8-6-3.4-6 3.4 1.3-6.8-5-4.7 6.8-.8Z",
  bystander: "M12 3a4 4 0 1 0 .01 0ZM4.5 21a7.5 6.5 0 0 1 15 0Z",
  assassin: "M5 5l14 14M19 5 5 19",
};

/** @param {Identity} identity */
export const mark = (identity) => icon(MARKS[identity], `mark-${identity}`);

/** @param {Identity} identity */
export function identityName(identity) {
  return {
    red: t("red agent", "赤のエージェント"),
    blue: t("blue agent", "青のエージェント"),
    agent: t("agent", "エージェント"),
    bystander: t("bystander", "一般市民"),
    assassin: t("assassin", "暗殺者"),
  }[identity];
}

/** @param {Count} count */
export const countText = (count) => (count === "unlimited" ? "∞" : String(count));

/** @param {string} word @param {Identity | null | undefined} identity @param {View} view */
export const wordTag = (word, identity, view) =>
  h(
    "span.tag",
    { class: identity },
    identity && mark(identity),
    h("span", { lang: languageOf(word, view) }, word),
    identity && spoken(` (${identityName(identity)})`),
  );

/** @param {Said} clue @param {Child} giver @param {Identity} [tone] */
export const said = ({ word, count }, giver, tone) =>
  h("span.said", { class: tone }, giver, h("strong", {}, word), " ", h("b", {}, countText(count)));

export const foulStamp = () => h("span.stamp.lie", {}, t("foul", "反則"));
