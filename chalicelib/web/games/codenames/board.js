// The score, the clue and the 25 words. A card's identity is drawn only from what its viewer was sent.

import { h } from "../../dom.js";
import { list, t } from "../../language.js";
import { panel, spoken } from "../../widgets.js";
import { cluesSoFar, crews, grid, runningClue, unsaid, wordList } from "../../wordgames/board.js";
import { foulStamp, mark, wordTag } from "../../wordgames/pieces.js";
import { clueLine, roleName, TEAMS, teamName } from "./pieces.js";

/** @import { Scene, View } from "../../types.js" */
/** @import { Codenames, Identity, Team } from "./types.js" */

/** @param {Scene<Codenames>} scene */
export function board(scene) {
  const { view } = scene;
  return h(
    "div.wordgame.board",
    {},
    h("div.score", {}, side(view, "red"), clue(view), side(view, "blue")),
    grid(scene, (card) => {
      const covered = view.table.cards[card].identity;
      return { identity: covered ?? (view.reveal ?? view.secret)?.key[card], covered: covered !== null };
    }),
    view.status === "playing" && wordsLeft(view),
  );
}

/** @param {View<Codenames>} view @param {Team} team */
function side({ table, status, you }, team) {
  const { left, spymaster, operatives } = table.teams[team];
  const own = you !== null && [spymaster, ...operatives].includes(you);
  return h(
    "p.side",
    { class: [team, status === "playing" && table.turn === team && "up"] },
    h("span", {}, mark(team), spoken(t(`${teamName(team)}, agents left: `, `${teamName(team)}の残り：`)), h("b", {}, left)),
    h("small", {}, own ? t("your team", "あなた") : t("left", "のこり")),
  );
}

/** @param {View<Codenames>} view */
function clue({ table: { clue, phase }, status }) {
  if (status === "playing" && phase === "cover") return unsaid(t("Covering an agent", "エージェントをめくります"));
  return runningClue(status, clue, clue?.guesses_left ?? null);
}

/** The key as lists, the spymaster's own team first. @param {View<Codenames>} view */
function wordsLeft(view) {
  const { table, secret, you } = view;
  if (!secret) return null;
  const own = TEAMS.filter((team) => table.teams[team].spymaster === you);
  /** @type {Identity[]} */
  const order = [...own, "assassin", ...TEAMS.filter((team) => !own.includes(team)), "bystander"];
  const words = (/** @type {Identity} */ identity) =>
    table.cards.filter((card, place) => !card.identity && secret.key[place] === identity);
  return panel(
    t("Words left", "残りの単語"),
    order.map((identity) => wordList(words(identity), identity, view)),
  );
}

/** Who plays for whom, and the clues so far. @param {Scene<Codenames>} scene */
export function notes({ view, name }) {
  const { table } = view;
  const crew = (/** @type {Team} */ team) => {
    const { spymaster, operatives } = table.teams[team];
    const members = spymaster && [
      h("dt", {}, roleName("spymaster")),
      h("dd", {}, name(spymaster)),
      h("dt", {}, roleName("operative")),
      h("dd", {}, list(operatives.map(name))),
    ];
    return h(
      "div.crew",
      { class: team },
      h("h3", {}, mark(team), teamName(team)),
      members ? h("dl", {}, members) : h("small", {}, t("The enemy", "敵チーム")),
    );
  };
  const past = (/** @type {Codenames["table"]["clues"][0]} */ clue) =>
    h(
      "li.tags",
      {},
      clueLine(clue),
      clue.ruling && clue.ruling !== "stood" && foulStamp(),
      clue.guesses.map((card) => wordTag(table.cards[card].word, table.cards[card].identity, view)),
    );
  return h(
    "div.wordgame.stack",
    {},
    cluesSoFar(table.clues.map(past)),
    panel(t("Teams", "チーム"), crews(view, TEAMS.map(crew))),
  );
}
