// From a room's link or a match's to the page that suits this device: the door, the table or the big screen.

import { asProblem, get, matchPath, post, resend, roomPath } from "./api.js";
import { dropToken, forget, keepTicket, keepToken, lastSeatIn, noteParting, noteRoom, tokenFor, visit } from "./device.js";
import { openDoor } from "./door.js";
import { load } from "./folders.js";
import { isOver, Place, roomOf, unlessGone } from "./place.js";
import { tell } from "./widgets.js";

/** @import { Page, View } from "./types.js" */
/** @typedef {"play" | "watch" | "screen"} Purpose Only `play` may use a token that the device has stored. */

/** @param {string} id as typed or linked @param {Purpose} purpose @returns {Promise<Page>} */
export async function openRoom(id, purpose) {
  const rewrite = rewriting(purpose);
  const room = await roomOf(id).catch(forgetting(id));
  const { room_id, match_id } = room;
  rewrite(`room=${room_id}`);
  if (purpose === "play" && (await resendSeatRequests([`${roomPath(room_id)}/players`], lastSeatIn(room_id)?.tokens[0])))
    return openRoom(id, purpose);
  const isNew = !visit(match_id).seen;
  const view = await unlessGone(viewOf(match_id, purpose));
  if (view && purpose !== "screen") noteRoom(match_id, room_id);
  if (view && purpose === "play" && isNew && (await claimCarriedSeat(room_id, view))) return openRoom(id, purpose);
  return pageFor(new Place(room, view), purpose);
}

/** @param {string} id as typed or linked @param {Purpose} purpose @returns {Promise<Page>} */
export async function openMatch(id, purpose) {
  const rewrite = rewriting(purpose);
  const view = await viewOf(id, purpose).catch(forgetting(id));
  if (view.match_id !== id) {
    for (const token of visit(id).tokens) keepToken(view.match_id, token);
    forget(id);
    return openMatch(view.match_id, purpose);
  }
  const known = visit(id).room;
  const room = known ? await unlessGone(get(roomPath(known))) : null;
  const place = new Place(room, view);
  rewrite(isOver(view) ? `match=${id}` : place.address);
  return pageFor(place, purpose);
}

/** @param {Place} place @param {Purpose} purpose @returns {Promise<Page>} */
async function pageFor(place, purpose) {
  const { room, view } = place;
  if (purpose === "screen") return (await load("screen")).openScreen(place);
  const token = view && purpose === "play" ? tokenFor(view.match_id) : undefined;
  const between = view && isOver(view) && view.match_id === room?.match_id;
  if (!view || (purpose === "play" && !token && (view.status === "lobby" || between))) return openDoor(place);
  return (await load("table")).openTable(place, token, purpose);
}

/**
 * Fetches the view with the newest of this device's tokens that is still valid.
 * @param {string} id @param {Purpose} purpose @returns {Promise<View>}
 */
async function viewOf(id, purpose) {
  if (purpose === "play") await resendSeatRequests([`${matchPath(id)}/players`, `${matchPath(id)}/requests`]);
  const token = purpose === "play" ? tokenFor(id) : undefined;
  try {
    return await get(`${matchPath(id)}?after=0&changes=true`, token);
  } catch (error) {
    const problem = asProblem(error);
    if (problem.status !== 401 || !token) throw problem;
    dropToken(id, token);
    if (problem.code === "token_revoked") noteParting(id, problem.message);
    else tell(problem.message);
    return viewOf(id, purpose);
  }
}

/** Sends again what a reload cut short, and says whether there was any. @param {string[]} paths @param {string} [token] */
async function resendSeatRequests(paths, token) {
  const answers = paths.flatMap((path) => resend(path, token));
  for (const answer of answers) await answer.then(keepTicket, (error) => tell(asProblem(error).message));
  return answers.length > 0;
}

/** A rematch from a chat or another client deals in everybody, this device's player too. @param {string} room @param {View} view */
async function claimCarriedSeat(room, { match_id, status, players }) {
  const { name, tokens: [token] = [] } = lastSeatIn(room) ?? {};
  if (status !== "playing" || !token || tokenFor(match_id) || !players.some((player) => player.name === name)) return false;
  return post(`${roomPath(room)}/players`, { name }, token).then(
    (ticket) => {
      keepTicket(ticket);
      return true;
    },
    (error) => !asProblem(error),
  );
}

/** Returns a function that tidies the address, unless the player has gone elsewhere by then. @param {Purpose} purpose */
function rewriting(purpose) {
  const from = location.hash;
  return (/** @type {string} */ address) => {
    if (location.hash === from) history.replaceState(history.state, "", `#${address}${purpose === "play" ? "" : `&${purpose}`}`);
  };
}

/** A handler for `catch`, which takes a match or room that is gone off the home page's list. @param {string} id */
const forgetting = (id) => (/** @type {unknown} */ error) => {
  if (asProblem(error).status === 404) forget(id);
  throw error;
};
