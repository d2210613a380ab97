// Whose turn it is in Duet, how its events are paced, and its summary for a chat.

import { list, san, t } from "../../language.js";
import { CLUE_WEIGHT, EMOJI, turningOver, holdUp as usualHoldUp } from "../../wordgames/narration.js";
import { countText } from "../../wordgames/pieces.js";
import { answer, other, sideName } from "./sides.js";

/** @import { Drawing } from "../../types.js" */
/** @import { Duet } from "./types.js" */
/** @typedef {Drawing<Duet>} Part */

/** @type {Part["prompt"]} */
export function prompt({ view: { table, waiting_for, you }, name }) {
  const { giver, phase } = table;
  const yours = you !== null && waiting_for.includes(you);
  if (phase === "sudden_death")
    return yours
      ? t("Your turn: guess from the earlier clues", "あなたの番：ヒントなしで回答しよう")
      : t("Sudden death", "サドンデス");
  if (!giver) return t("Either side may give the first clue", "最初のヒントは、どちらからでもOK");
  if (yours && phase === "clue") return t("Your turn: give a clue for your ★ cards", "あなたの番：★のカードのヒントを出そう");
  if (yours) return t("Your turn: find the other side’s agents", "あなたの番：相手のエージェントを探そう");
  const names = waiting_for.map(name).map((each) => t(each, san(each)));
  const who = names.length > 3 ? sideName(phase === "clue" ? giver : other(giver)) : list(names);
  return phase === "clue" ? t(`${who} to give a clue`, `${who}がヒントを考え中`) : t(`${who} to guess`, `${who}が回答中`);
}

/** @type {Part["forfeit"]} */
export const forfeit = ({ table }) =>
  table.phase === "sudden_death"
    ? t("The mission will fail.", "任務失敗になります。")
    : t("The turn will end.", "このターンは終了します。");

/** @type {NonNullable<Part["holdUp"]>} */
export function holdUp(view) {
  if (view.table.phase === "sudden_death") return t("The computer will make one guess.", "コンピュータが1枚回答します。");
  return view.table.giver ? usualHoldUp(view) : t("Or let the computer start.", "コンピュータから始めるなら");
}

/** @type {Part["pace"]} */
export function pace(event, table) {
  if (event.type === "duet_clue_given") return { weight: CLUE_WEIGHT };
  if (event.type === "duet_card_guessed") return turningOver(table.cards[event.card].word);
}

/** @type {Part["summary"]} */
export const summary = ({ table: { clues, cards } }) =>
  clues.map((clue) => {
    const answers = clue.guesses.map((card) => EMOJI[answer(cards[card], clue)]).join("");
    return `${clue.side.toUpperCase()} ${clue.word} ${countText(clue.count)} → ${answers || "–"}`;
  });
