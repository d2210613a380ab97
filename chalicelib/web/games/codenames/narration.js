// Whose turn it is in Codenames, how its events are paced, and its summary for a chat.

import { list, san, t } from "../../language.js";
import { CLUE_WEIGHT, EMOJI, turningOver } from "../../wordgames/narration.js";
import { countText } from "../../wordgames/pieces.js";
import { teamName } from "./pieces.js";

/** @import { Drawing } from "../../types.js" */
/** @import { Codenames } from "./types.js" */
/** @typedef {Drawing<Codenames>} Part */

/** @type {Part["prompt"]} */
export function prompt({ view: { table, waiting_for, you }, name }) {
  const team = teamName(table.turn);
  if (you !== null && waiting_for.includes(you)) {
    return {
      clue: t(`Your turn: give ${team} a clue`, `あなたの番：${team}にヒントを出そう`),
      guess: t(`Your turn: find ${team}’s agents`, `あなたの番：${team}の回答を選ぼう`),
      challenge: t("Your turn: your clue is challenged", "あなたの番：ヒントに異議が出ました"),
      cover: t(`Your turn: cover one of ${team}’s agents`, `あなたの番：${team}のエージェントをめくろう`),
    }[table.phase];
  }
  const who =
    waiting_for.length > 3 ? t("the operatives", "諜報員") : list(waiting_for.map(name).map((each) => t(each, san(each))));
  return {
    clue: t(`${team}: ${who} to give a clue`, `${team}：${who}がヒントを考え中`),
    guess: t(`${team}: ${who} to guess`, `${team}：${who}が回答中`),
    challenge: t(`${team}: ${who} to answer the challenge`, `${team}：${who}が異議に答えます`),
    cover: t(`${who} to cover one of ${team}’s agents`, `${who}が${team}のエージェントを1枚めくります`),
  }[table.phase];
}

/** @type {Part["forfeit"]} */
export function forfeit({ table: { phase, mode } }) {
  if (phase === "challenge") return t("The clue will stand.", "ヒントは有効になります。");
  if (phase !== "cover") return t("The turn will end.", "このターンは終了します。");
  return mode === "coop"
    ? t("An enemy agent will be covered at random.", "敵のエージェントがランダムに1枚めくられます。")
    : t("No agent will be covered.", "エージェントはめくられません。");
}

/** @type {Part["pace"]} */
export function pace(event, table) {
  if (event.type === "clue_given") return { weight: CLUE_WEIGHT };
  if (event.type === "card_guessed" || event.type === "agent_covered") return turningOver(table.cards[event.card].word);
}

/** @type {Part["summary"]} */
export function summary({ table: { clues, cards } }) {
  const found = (/** @type {number} */ card) => EMOJI[cards[card].identity ?? "bystander"];
  return clues.map(
    ({ team, word, count, guesses }) => `${EMOJI[team]} ${word} ${countText(count)} → ${guesses.map(found).join("") || "–"}`,
  );
}
