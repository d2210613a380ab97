// How clues and guesses are paced, and why a computer waits.

import { t } from "../language.js";

/** @import { Pace, View } from "../types.js" */
/** @import { WordGame } from "./types.js" */

const SUSPENSE_MS = 500;
const TURNED_MS = 900;
/** A clue takes longer to take in than other news: one looks over the board for it. */
export const CLUE_WEIGHT = 3;

/** The summary for a chat shows each card as one of these. */
export const EMOJI = { red: "♦️", blue: "🔵", agent: "⭐", bystander: "⬜", assassin: "💀" };

/** @param {string} word @returns {Pace} */
export const turningOver = (word) => ({
  suspense: { ms: SUSPENSE_MS, teaser: () => t(`“${word}” is…`, `「${word}」は……`) },
  ms: TURNED_MS,
});

/** @param {View<WordGame>} view */
export function holdUp({ table: { phase, cards, suggestions }, players }) {
  if (phase !== "guess") return t("Or let the computer do it.", "コンピュータに任せることもできます。");
  const pointing = players.find(({ id, computer }) => computer && id in suggestions);
  const word = pointing && cards[suggestions[pointing.id]].word;
  return word
    ? t(`The computer would guess “${word}”.`, `コンピュータに任せると「${word}」と回答します。`)
    : t("Or let the computer decide.", "コンピュータに任せることもできます。");
}
