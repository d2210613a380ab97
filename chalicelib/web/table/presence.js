// Who in a lobby is still there: saying that this device is, and knowing who is not.

import { asProblem, matchPath, now, post } from "../api.js";
import { visit } from "../device.js";
import { isStale } from "../seat-request.js";

/** @import { Player } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** The server would commit nothing for a seat that it has seen more lately than this. */
const ON_OPENING_MS = 60_000;
const ON_A_TAP_MS = 600_000;

/** The players who would be dealt in without being there. @param {Sitting} sitting @returns {Player[]} */
export function absent({ latest, commits }) {
  /** When each host was relieved by somebody else's doing. @type {Record<string, string>} */
  const relieved = {};
  let host = "";
  for (const { events, actor, at } of commits) {
    for (const event of events) {
      if (event.type === "host_changed" && actor !== host) relieved[host] = at;
      if (event.type === "host_changed" || event.type === "opened") host = event.type === "opened" ? event.host : event.player;
    }
  }
  return latest.players.filter((player) => isStale(player) || Date.parse(player.seen_at ?? "") < Date.parse(relieved[player.id]));
}

/** Only a person's doing says that they are here. A timer would keep a forgotten tab's seat for ever. @param {Sitting} sitting @param {AbortSignal} until */
export function sayHere(sitting, until) {
  const renew = (/** @type {number} */ olderThan) => {
    const { match_id, players, you } = sitting.latest;
    const isDue = (/** @type {string | null} */ seat) =>
      players.some(({ id, seen_at }) => id === seat && now() - Date.parse(seen_at ?? "") >= olderThan) ||
      absent(sitting).some(({ id }) => id === seat);
    if (sitting.pending.length > 0) return;
    // A refusal means that the lobby or the seat has gone, which the page learns of anyway.
    if (isDue(you)) sitting.send({ type: "here" }).catch(asProblem);
    for (const { id, token } of visit(match_id).companions ?? [])
      if (isDue(id)) post(`${matchPath(match_id)}/actions`, { type: "here" }, token, id).catch(asProblem);
  };
  renew(ON_OPENING_MS);
  addEventListener("click", () => renew(ON_A_TAP_MS), { signal: until });
}
