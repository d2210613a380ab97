// Where a replay stops: after each commit, and inside one that holds several moves, such as a cut and then a new deal.

import { changed, linesOf } from "../stage/lines.js";

/** @import { Frame, Game, View } from "../types.js" */
/** @import { Shot } from "../stage/stage.js" */
/**
 * @typedef {object} Stop
 * @property {number} version
 * @property {number} part its number among the stops of its version, from 1
 * @property {boolean} inside whether more of its commit follows
 * @property {Shot[]} shots the events that lead to it from the stop before
 * @property {View} view
 */

/**
 * @param {Game} game
 * @param {Frame[]} frames those of the all-seeing replay, with their changes
 * @param {string} as `all`, `public` or a player's id
 * @returns {Stop[]}
 */
export function stopsOf(game, frames, as) {
  /** No view holds the seats' secrets, so they are kept up from the changes. @type {Record<string, unknown> | null} */
  let secrets = null;

  /** @param {View} view @returns {View} */
  function narrowed(view) {
    if (as === "all") return view;
    const you = view.players.some(({ id }) => id === as) ? as : null;
    return { ...view, you, secret: secrets?.[as] ?? null, reveal: view.status === "playing" ? null : view.reveal };
  }

  return frames.flatMap((frame, index) => {
    const before = frames[index - 1]?.view;
    let view = before?.table ? before : frame.view;
    /** @type {Shot[][]} */
    const parts = [[]];
    let hasMove = false;
    for (const line of linesOf([frame])) {
      ({ secrets, ...view } = changed({ ...view, secrets }, line.changes));
      const isMove = line.changes.length > 0 && game.pace(line.event, view.table) !== undefined;
      if (isMove && hasMove) parts.push([]);
      hasMove ||= isMove;
      parts[parts.length - 1].push({ line, view: narrowed(view) });
    }
    return parts.map((shots, place) => {
      const inside = place < parts.length - 1;
      const view = inside ? shots[shots.length - 1].view : narrowed(frame.view);
      return { version: frame.version, part: place + 1, inside, shots, view };
    });
  });
}
