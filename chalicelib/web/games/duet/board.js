// The turns, the clue and the 25 words, with one's own key and what is barred to whom.

import { h } from "../../dom.js";
import { list, t } from "../../language.js";
import { icon, panel } from "../../widgets.js";
import { cluesSoFar, crews, grid, runningClue, unsaid, wordList } from "../../wordgames/board.js";
import { clueOrGuess } from "../../wordgames/dock.js";
import { foulStamp, identityName, mark, wordTag } from "../../wordgames/pieces.js";
import { answer, clueLine, ownSide, SIDES, sideName } from "./sides.js";

/** @import { Child, Drawing, Scene, View } from "../../types.js" */
/** @import { Face } from "../../wordgames/board.js" */
/** @import { Duet, Identity, Side } from "./types.js" */

const NO_ENTRY = "M12 3a9 9 0 1 0 .01 0ZM6 6l12 12";

/** @param {Scene<Duet>} scene */
export function board(scene) {
  const { view } = scene;
  const { phase, clue, turns_left, agents_left } = view.table;
  const sudden = view.status === "playing" && phase === "sudden_death";
  return h(
    "div.wordgame.duet.board",
    { class: isGuessing(view) && "guessing" },
    h(
      "div.score",
      {},
      h(
        "p.side",
        { class: turns_left > 1 ? "bystander" : "red up" },
        h("b", {}, turns_left),
        h("small", {}, t("turns left", "残りターン")),
      ),
      sudden ? unsaid(t("Sudden death: any miss loses", "サドンデス：外すと任務失敗")) : runningClue(view.status, clue, null),
      h("p.side.agent", {}, h("span", {}, mark("agent"), h("b", {}, agents_left)), h("small", {}, t("to find", "残り人数"))),
    ),
    grid(scene, (card) => face(view, card)),
    legend(view),
    view.status === "playing" && wordsLeft(view),
  );
}

/** The commonest slip in Duet is to guess by one's own key, so the key fades meanwhile. @param {View<Duet>} view */
function isGuessing(view) {
  const own = ownSide(view);
  return Boolean(own) && !view.reveal && view.table.phase !== "clue" && view.table.giver !== own;
}

/** @param {View<Duet>} view @param {number} card @returns {Face} */
function face(view, card) {
  const { table, secret, reveal } = view;
  const { found, missed_by } = table.cards[card];
  const fatal = table.last_guess?.card === card && table.last_guess.identity === "assassin";
  const cover = found ? "agent" : fatal ? "assassin" : missed_by.length === SIDES.length ? "bystander" : null;
  const barred = cover ? [] : missed_by;
  const keys = SIDES.flatMap((side) =>
    reveal && reveal.keys[side][card] !== "bystander" ? { side, is: reveal.keys[side][card] } : [],
  );
  // One's own bystanders stay plain: they say little, and would be taken for cards that are barred.
  const own = !reveal && secret?.key[card] !== "bystander" ? secret?.key[card] : null;
  return {
    identity: cover ?? own,
    covered: cover !== null,
    badges: h(
      "span.badges",
      { "aria-hidden": true },
      keys.map(({ side, is }) => keyBadge(side, is)),
      barred.map((side) => bar(view, side)),
    ),
    remarks: [
      ...keys.map(({ side, is }) => `${sideName(side)}: ${identityName(is)}`),
      ...barred.map((side) => t(`barred to ${whom(view, side)}`, `${whom(view, side)}は回答できません`)),
    ],
  };
}

/** @param {View<Duet>} view @param {Side} side */
function whom(view, side) {
  const own = ownSide(view);
  return !own || view.reveal ? side.toUpperCase() : own === side ? t("you", "自分") : t("them", "相手");
}

/** @param {View<Duet>} view @param {Side} side */
const bar = (view, side) => h("span.badge.barred", { class: side === ownSide(view) && "own" }, icon(NO_ENTRY), whom(view, side));

/** @param {Side} side @param {Identity} identity */
const keyBadge = (side, identity) => h("span.badge", { class: identity }, side.toUpperCase(), mark(identity));

/** @param {View<Duet>} view */
function legend(view) {
  const entry = (/** @type {Child} */ sign, /** @type {string} */ meaning) => h("span", {}, sign, meaning);
  const sign = (/** @type {Identity} */ identity) => h("span.badge", { class: identity }, mark(identity));
  const { table, reveal, secret } = view;
  const bothKeys = [
    entry(keyBadge("a", "agent"), t("agent on A’s key", "Aのキーでエージェント")),
    entry(keyBadge("b", "assassin"), t("assassin on B’s", "Bのキーで暗殺者")),
  ];
  const ownKey = isGuessing(view)
    ? entry([sign("agent"), sign("assassin")], t("are your key. Theirs decides.", "は自分のキー。正解は相手のキーで決まります"))
    : [
        entry(sign("agent"), t("yours to clue", "ヒントで当ててもらう")),
        entry(sign("assassin"), t("they must avoid", "相手が選ぶと失敗")),
      ];
  const anyBarred = table.cards.some(({ found, missed_by }) => !found && missed_by.length === 1);
  const barred = entry(h("span.badge.barred", {}, icon(NO_ENTRY)), t("may not guess it again", "もう回答できないサイド"));
  return h("p.legend", { "aria-hidden": true }, reveal ? bothKeys : secret && ownKey, anyBarred && barred);
}

/** @param {View<Duet>} view */
function wordsLeft(view) {
  const { table, secret } = view;
  const words = (/** @type {Identity} */ identity) =>
    wordList(
      table.cards.filter((card, place) => !card.found && secret?.key[place] === identity),
      identity,
      view,
    );
  const caution = t(
    "Your own guesses are judged by the other side’s key. One of your assassins is their agent.",
    "自分の回答の正解は、相手のキーで決まります。あなたの暗殺者のうち1枚は、相手のエージェントです。",
  );
  return secret && panel(t("Your key", "あなたのキー"), words("agent"), words("assassin"), h("small", {}, caution));
}

/** @type {Drawing<Duet>["dock"]} */
export function dock(scene, controls) {
  const side = ownSide(scene.view);
  return clueOrGuess(scene, controls) ?? h("p.idle", {}, side && t(`You: ${sideName(side)}`, `あなたは${sideName(side)}`));
}

/** The clues so far, and who is on which side. @param {Scene<Duet>} scene */
export function notes({ view, name }) {
  const { table } = view;
  const past = (/** @type {Duet["table"]["clues"][0]} */ clue) =>
    h(
      "li.tags",
      {},
      clueLine(clue),
      clue.ruling && foulStamp(),
      clue.guesses.map((card) => wordTag(table.cards[card].word, answer(table.cards[card], clue), view)),
    );
  const crew = (/** @type {Side} */ side) =>
    h(
      "dl",
      {},
      h("dt", {}, sideName(side), table.sides[side].done && t(": its agents are all found", "（キーの9人は発見済み）")),
      h("dd", {}, list(table.sides[side].players.map(name))),
    );
  return h(
    "div.wordgame.stack",
    {},
    cluesSoFar(table.clues.map(past)),
    panel(t("Sides", "サイド"), crews(view, SIDES.map(crew))),
  );
}
