// A claim is chosen at the board on show, which the match may have left behind: a cut crossed it on its way, or the
// computers' moves are still being played back. It counts if it means the same now.

import { asProblem, get, matchPath } from "../api.js";
import { tell } from "../widgets.js";

/** @import { Action, Statement, View } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** Only the newest claim is sent again, since an older one would overrule it. @type {Action | undefined} */
let newest;

/**
 * @param {Action} action
 * @param {Statement} statement
 * @param {Sitting} sitting
 * @param {(action: Action) => Promise<View>} post
 */
export async function state(action, { stillMeant, lapsed }, { stage, latest, token }, post) {
  newest = action;
  const seen = stage.view;
  const holds = (/** @type {View} */ view) => view.status === "playing" && stillMeant(action, seen, view);
  let now = latest;
  while (holds(now)) {
    try {
      return await post({ ...action, step: now.step });
    } catch (error) {
      if (asProblem(error).code !== "stale_step") throw error;
    }
    now = await get(matchPath(seen.match_id), token);
    if (newest !== action) return now;
  }
  // The claim stays pending until the board shows why it lapsed, so that a tap neither skips the moves nor gives them away.
  await stage.until((view) => !holds(view));
  if (newest === action && now.status === "playing") tell(lapsed());
  return now;
}
