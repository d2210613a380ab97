// The review: each clue, with what was meant beside what was picked.

import { h } from "../dom.js";
import { t } from "../language.js";
import { panel } from "../widgets.js";
import { foulStamp, identityName, wordTag } from "./pieces.js";
import { secondOpinion } from "./second-opinion.js";

/** @import { Child, Drawing, View } from "../types.js" */
/** @import { Identity, ReviewedClue, WordGame } from "./types.js" */
/** @typedef {{ line: Child, key: Identity[] | undefined, agent: Identity }} Reading How a clue is shown, the key that it was for, and what it sought. */

/**
 * @template {WordGame} S
 * @param {(clue: S["review"]["clues"][0], end: View<S>) => Reading} read
 * @returns {Drawing<S>["review"]}
 */
export const reviewBy =
  (read) =>
  (replay, { namesAt, link }, analysis) => {
    const end = replay.frames[replay.frames.length - 1].view;

    /** @param {S["review"]["clues"][0]} clue @param {number} place */
    function entry(clue, place) {
      const { intent, guesses, version } = clue;
      const reading = read(clue, end);
      const tag = (/** @type {number} */ card) => wordTag(end.table.cards[card].word, reading.key?.[card], end);
      /** @param {string} title @param {number[] | null} cards @param {string} otherwise */
      const column = (title, cards, otherwise) =>
        h("div", {}, h("dt", {}, title), h("dd.tags", {}, cards?.length ? cards.map(tag) : h("small", {}, otherwise)));
      const giver = h("small", {}, namesAt(version)(replay.frames[version - 1].actor ?? ""));
      return h(
        "li",
        {},
        link(".entry", version, [h("span", {}, reading.line, giver), stamp(clue, end.table.clues[place].ruling, reading)]),
        h(
          "dl.crews",
          {},
          column(t("Meant", "ねらい"), intent, t("not recorded", "記録なし")),
          column(t("Picked", "選んだ単語"), guesses, t("nothing", "なし")),
          analysis && secondOpinion(analysis.clues[place], tag),
        ),
      );
    }

    const clues = replay.review?.clues ?? [];
    return (
      clues.length > 0 &&
      h("div.wordgame", {}, panel(t("What the clues meant", "ヒントの答え合わせ"), h("ol.entries", {}, clues.map(entry))))
    );
  };

/** @param {ReviewedClue} clue @param {string | null} ruling @param {Reading} reading */
function stamp({ intent, guesses }, ruling, { key, agent }) {
  if (ruling && ruling !== "stood") return foulStamp();
  if (guesses.some((card) => key?.[card] === "assassin")) return h("span.stamp.lie", {}, identityName("assassin"));
  if (!intent?.length) return null;
  const hits = intent.filter((card) => guesses.includes(card)).length;
  const perfect = hits === intent.length && guesses.every((card) => key?.[card] === agent);
  return h(
    "span.stamp",
    {},
    perfect ? t("understood", "以心伝心") : t(`${hits} of ${intent.length}`, `${intent.length}枚中${hits}枚`),
  );
}
