// The form for a clue: a word, a count, and the cards that are meant.

import { asProblem } from "../api.js";
import { h } from "../dom.js";
import { some, t } from "../language.js";
import { select } from "../widgets.js";
import { countText } from "./pieces.js";

/** @import { Action, Controls } from "../types.js" */
/** @import { WordGame, Count } from "./types.js" */

/** @type {(Count | null)[]} */
const COUNTS = [null, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "unlimited"];

/** @param {Action} prompt @param {Controls<WordGame>} controls */
export function clueForm(prompt, { draft, send }) {
  const { typed = "", count = null, intent = [], refusal } = draft;
  const onsubmit = async () => {
    try {
      // With no count chosen, the server reads one from the word, or counts the tapped cards.
      await send({ ...prompt, word: typed, ...(count !== null && { count }), ...(intent.length > 0 && { intent }) });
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
    !refusal && h("small", {}, hint(count, intent.length)),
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
        COUNTS.map((each) => [each, each === null ? "–" : countText(each)]),
        count,
        (chosen) => Object.assign(draft, { count: chosen, refusal: "" }),
        { "aria-label": t("How many cards", "枚数") },
      ),
      h("button.primary", {}, t("Give", "伝える")),
    ),
  );
}

/** @param {Count | null} count @param {number} meant */
function hint(count, meant) {
  if (count === 0) return t("0 means “none of ours”. They may guess any number.", "0は「味方に関係なし」。回答は無制限。");
  if (count === "unlimited") return t("∞ names no number. They may guess any number.", "∞は枚数を言いません。回答は無制限。");
  if (count === null && !meant)
    return t("Add a count (“animal 2”), or tap cards you mean.", "「動物 2」のように枚数も書くか、ねらいのカードをタップ。");
  if (count === null) {
    const tapped = Math.min(meant, 9);
    return t(
      `The count is ${tapped}, unless you type or choose another.`,
      `枚数を書いたり選んだりしなければ、${tapped}枚で伝えます。`,
    );
  }
  if (!meant)
    return t("Tap the cards you mean, to keep them for the review.", "ねらいのカードをタップすると、感想戦に残せます。");
  return t(
    `You mean ${some(meant, "card")}. Only the review will show which.`,
    `ねらいは${meant}枚。試合が終わるまでひみつです。`,
  );
}
