// Public events as sentences. The server words them.

import { marked, say, t } from "../language.js";

/** @import { Commit, Event, Game, Name, Player } from "../types.js" */
/** @typedef {{ version: number, event: Event }} Line */

/** @param {Commit[]} commits @returns {Line[]} */
export const linesOf = (commits) => commits.flatMap(({ version, events }) => events.map((event) => ({ version, event })));

/** @param {Line} line */
export const caption = ({ event }) => say(event.text);

/** @param {Line[]} lines */
export const paragraph = (lines) => lines.map(caption).join(t(" ", ""));

/** @param {Game} game @param {{ players: Player[] }} match @returns {Name} */
export function namesIn(game, { players }) {
  const names = Object.fromEntries(players.map((player) => [player.id, marked(player)]));
  return (player) => names[player] ?? game.guests?.(players.map(({ name }) => name))[player] ?? player;
}
