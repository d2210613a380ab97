// The form for a clue: a word, a count, and the cards that are meant.

import { asProblem } from "../api.js";
import { h } from "../dom.js";
import { some, t } from "../language.js";
import { select } from "../widgets.js";
import { countText } from "./pieces.js";

/** @import { Action, Controls } from "../types.js" */
/** @import { WordGame, Count } from "./types.js" */

/** @type {Count[]} */
const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "unlimited"];

const NUMERALS = "〇一二三四五六七八九";
const UNIT = "(?:枚|個|つ|まい| cards?)?";
const END = String.raw`|∞|無制限|無限|unlimited)[)）。]?\s*$`;
/** As in a chat, Japanese may leave out the space before a digit. English may not, or R2D2 would be a clue for two. */
const COUNTED = [
  String.raw`^(.*?\S)[\s,、，:：(（×]+(?:([0-9０-９${NUMERALS}])${UNIT}${END}`,
  `^(.*?[^ -~！-～ぁ-ゖ])で(?:([0-9０-９])${UNIT}${END}`,
  `^(.*?[^ -~！-～])(?:([0-9０-９])${UNIT}${END}`,
].map((pattern) => new RegExp(pattern, "iu"));

/** What was typed may end in its count: 動物　３. @param {string} typed @returns {{ word: string, count?: Count }} */
function readClue(typed) {
  const [, word, digit] = COUNTED.map((pattern) => typed.match(pattern)).find(Boolean) ?? [];
  if (!word?.trim()) return { word: typed };
  if (!digit) return { word, count: "unlimited" };
  return { word, count: NUMERALS.includes(digit) ? NUMERALS.indexOf(digit) : Number(digit.normalize("NFKC")) };
}

/** @param {Action} prompt @param {Controls<WordGame>} controls */
export function clueForm(prompt, { draft, send }) {
  const { typed = "", intent = [], refusal } = draft;
  // The count is the number of tapped cards, until the clue's giver chooses one.
  const { word, count = draft.count ?? Math.min(intent.length || 1, 9) } = readClue(typed);
  const onsubmit = async () => {
    try {
      await send({ ...prompt, word, count, ...(intent.length > 0 && { intent }) });
    } catch (error) {
      if (asProblem(error).status !== 422) throw error;
      draft.refusal = asProblem(error).message;
      // The form left the dock while the clue was on its way, and has just come back.
      /** @type {HTMLElement | null} */ (document.querySelector(".giving input"))?.focus();
    }
  };
  const oninput = (/** @type {HTMLInputElement} */ input) => Object.assign(draft, { typed: input.value, refusal: "" });
  const label = t("Your clue", "ヒントの言葉");
  return h(
    "form.wordgame.giving",
    { onsubmit },
    h("div.faults", { role: "alert" }, refusal && h("p", {}, refusal)),
    !refusal && h("small", {}, word !== typed && reading(word, count), hint(count, intent.length)),
    h(
      "div.inline",
      {},
      h("input", {
        name: "clue",
        required: true,
        autocomplete: "off",
        "aria-label": label,
        placeholder: label,
        "aria-invalid": Boolean(refusal),
        value: typed,
        oninput,
      }),
      select(
        COUNTS.map((each) => [each, countText(each)]),
        count,
        (chosen) => Object.assign(draft, { typed: word, count: chosen }),
        { "aria-label": t("How many cards", "枚数") },
      ),
      h("button.primary", {}, t("Give", "伝える")),
    ),
  );
}

/** @param {string} word @param {Count} count */
const reading = (word, count) => h("b", {}, t(`“${word}”, ${countText(count)}. `, `「${word}」で ${countText(count)}。`));

/** @param {Count} count @param {number} meant */
function hint(count, meant) {
  if (count === 0) return t("0 means “none of ours”. They may guess any number.", "0は「味方に関係なし」。回答は無制限。");
  if (count === "unlimited") return t("∞ names no number. They may guess any number.", "∞は枚数を言いません。回答は無制限。");
  if (!meant)
    return t("Tap the cards you mean, to keep them for the review.", "ねらいのカードをタップすると、感想戦に残せます。");
  return t(
    `You mean ${some(meant, "card")}. Only the review will show which.`,
    `ねらいは${meant}枚。試合が終わるまでひみつです。`,
  );
}
