// What a tap on a card means, and the controls under the thumb. A tap only selects a card, and the dock sends the move.

import { h } from "../dom.js";
import { t } from "../language.js";
import { button, confirmed, onItsWay } from "../widgets.js";
import { clueForm } from "./clue.js";
import { countText } from "./pieces.js";

/** @import { Action, Controls, Scene } from "../types.js" */
/** @import { Count, WordGame } from "./types.js" */

/** @param {Controls<WordGame>} controls */
export const picked = ({ draft, present }) =>
  draft.pick === undefined ? (present.table.suggestions[present.you ?? ""] ?? null) : draft.pick;

/** @param {Controls<WordGame>} controls @param {number} card @param {boolean} covered @returns {{ chosen: boolean, act?: () => unknown } | null} */
export function tapOn(controls, card, covered) {
  const { draft, offer, send, underway } = controls;
  if (underway) return { chosen: underway.card === card };
  if (offer("clue") && !covered) {
    const intent = draft.intent ?? [];
    const chosen = intent.includes(card);
    const act = () => {
      draft.intent = chosen ? intent.filter((other) => other !== card) : [...intent, card];
    };
    return { chosen, act };
  }
  if (!offer("guess", { card }) && !offer("cover", { card })) return null;
  const chosen = picked(controls) === card;
  const act = async () => {
    draft.pick = chosen ? null : card;
    const suggest = offer("suggest", { card: draft.pick });
    if (suggest) await send(suggest);
  };
  return { chosen, act };
}

/** @param {Controls<WordGame>} controls @param {Action | undefined} action */
export const sending = ({ send }, action) => action && (() => send(action));

/** @param {Controls<WordGame>} controls @param {Action | undefined} action @param {string} question @param {string} label */
export const asking = ({ send }, action, question, label) =>
  button(".armed", action && confirmed(question, label, () => send(action)), label);

/**
 * The controls for giving a clue or guessing, if the player can do either.
 * @param {Scene<WordGame>} scene @param {Controls<WordGame>} controls
 */
export function clueOrGuess({ view, showing }, controls) {
  const { offer, present, underway } = controls;
  const card = picked(controls);
  const word = card === null ? "" : view.table.cards[card].word;
  const count = /** @type {Count | undefined} */ (underway?.count);
  if (underway) return onItsWay(`${underway.word ?? word} ${count === undefined ? "" : countText(count)}`.trim());
  // Showing the next controls would give away the card that is still turning over.
  if (showing?.teasing && card === null) return h("p.idle", {}, "…");

  const clue = offer("clue");
  if (clue) return clueForm(clue, controls);
  if (!offer("guess")) return null;
  const label = word ? t(`Guess “${word}”`, `「${word}」と回答`) : t("Tap a card", "カードを選ぼう");
  return h(
    "div.inline",
    {},
    button(".primary.grow.armed", sending(controls, offer("guess", { card })), label, { key: card }),
    present.table.phase === "guess" &&
      asking(controls, offer("pass"), t("Stop guessing for this turn?", "このターンの回答を終えますか？"), t("Pass", "パス")),
  );
}
