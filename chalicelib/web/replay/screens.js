// A game without a drawing of its own is replayed from the server's screens, which differ from one viewpoint to the next.

import { getPages, matchPath } from "../api.js";
import { isPlain } from "../folders.js";
import { language } from "../language.js";

/** @import { Frame, Replay } from "../types.js" */

/** Whether the replay holds all that it takes to show it from a viewpoint. @param {Replay} replay @param {string} as */
export const canShow = ({ game, frames, screens }, as) =>
  !isPlain(game) || Boolean(as === "all" ? frames[0]?.view.screen : screens?.[as]);

/** Adds a viewpoint's screens to the replay, if it needs them. @param {Replay} replay @param {string} as */
export async function fetchScreens(replay, as) {
  if (canShow(replay, as)) return;
  const pages = await getPages(`${matchPath(replay.match_id)}/replay`, { as, screen: language() });
  const screens = pages.flatMap(({ frames }) => frames.map((/** @type {Frame} */ { view }) => view.screen));
  replay.screens = { ...replay.screens, [as]: screens };
  // The all-seeing screens go where the API has them, so that its own answer opens as a file too.
  if (as === "all") Object.assign(replay, { frames: framesAs(replay, as), screens: {} });
}

/** The frames with a viewpoint's screens in their views. @param {Replay} replay @param {string} as @returns {Frame[]} */
export function framesAs({ frames, screens }, as) {
  const own = screens?.[as];
  return own ? frames.map((frame, place) => ({ ...frame, view: { ...frame.view, screen: own[place] } })) : frames;
}

/** @param {Replay} replay */
export const viewpointsOf = ({ players }) => ["all", "public", ...players.map(({ id }) => id)];
