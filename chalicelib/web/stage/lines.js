// Public events, one by one. The server words each of them, and says what it changed.

import { marked, say, t } from "../language.js";

/** @import { Change, Commit, Event, Game, Name, Player, View } from "../types.js" */
/** @typedef {{ version: number, place: number, event: Event, changes: Change[] }} Line `place` is its index in its commit. */

/** @param {Commit[]} commits @returns {Line[]} */
export const linesOf = (commits) =>
  commits.flatMap(({ version, events, changes }) =>
    events.map((event, place) => ({ version, place, event, changes: changes?.[place] ?? [] })),
  );

/** Returns a copy of a view with these changes made. @template T @param {T} view @param {Change[]} changes @returns {T} */
export const changed = (view, changes) => changes.reduce((made, { path, value }) => put(made, path, value), view);

/** @param {any} whole @param {Change["path"]} path @param {unknown} value @returns {any} */
function put(whole, [key, ...rest], value) {
  const part = rest.length > 0 ? put(whole[key], rest, value) : value;
  return Array.isArray(whole) ? whole.toSpliced(Number(key), 1, part) : { ...whole, [key]: part };
}

/** @param {Line} line */
export const caption = ({ event }) => say(event.text);

/** @param {Line[]} lines */
export const paragraph = (lines) => lines.map(caption).join(t(" ", ""));

/** @param {Game} game @param {{ players: Player[] }} match @returns {Name} */
export function namesIn(game, { players }) {
  const names = Object.fromEntries(players.map((player) => [player.id, marked(player)]));
  return (player) => names[player] ?? game.guests?.(players.map(({ name }) => name))[player] ?? player;
}

/**
 * The view over which the start is played, since a lobby has no board. Computers may have ended the match by `after`.
 * @param {View} after @param {Line[]} lines @returns {View}
 */
export function opening(after, lines) {
  const start = lines.find(({ changes }) => changes.length > 0);
  return start ? { ...changed(after, start.changes), status: "playing", outcome: null, verdict: null, reveal: null } : after;
}

/**
 * Gives each event the view that it left. The changes are public, so a new deal takes the seat's secret from `after`.
 * @param {Game} game @param {View} before @param {Line[]} lines @param {View} after
 */
export function shots(game, before, lines, after) {
  let view = before;
  return lines.map((line) => {
    view = changed(view, line.changes);
    if (view.table && game.deal?.(view) !== game.deal?.(before)) view = { ...view, secret: after.secret };
    return { line, view };
  });
}
