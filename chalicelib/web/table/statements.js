// A claim is chosen at the board on show, which the match may have left behind: a cut crossed it on its way, or the
// computers' moves are still being played back. It is sent with that board's step, and the server judges whether it counts.

import { asProblem, get, matchPath } from "../api.js";
import { tell } from "../widgets.js";

/** @import { Action, Statement, View } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** Only the newest claim is asked for again. @type {Action | undefined} */
let newest;

/**
 * @param {Action} action
 * @param {Statement} statement
 * @param {Sitting} sitting
 * @param {(action: Action) => Promise<View>} post
 */
export async function state(action, { lapsed }, { stage, commits, token }, post) {
  newest = action;
  const shown = commits.findLast(({ version, events }) => !stage.isBefore({ version, place: events.length - 1 }));
  try {
    return await post({ ...action, step: Math.max(shown?.step ?? 0, stage.view.step) });
  } catch (error) {
    if (!["stale_step", "wrong_phase"].includes(asProblem(error).code)) throw error;
  }
  const now = await get(matchPath(stage.view.match_id), token);
  // The claim stays pending until the board shows why it lapsed, so that a tap neither skips the moves nor gives them away.
  await stage.until(({ version }) => version >= now.version);
  if (newest === action && now.status === "playing") tell(lapsed());
  return now;
}
