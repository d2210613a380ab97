// Listens for a match's new versions. The socket pushes every view, and the page polls only while the socket does not answer.

import { connection } from "./api.js";

/** @import { View } from "./types.js" */

const TICK_MS = 2000;
const FIRST_ANSWER_MS = 3000;
const MAX_PAUSE_MS = 30_000;
/** A push can be lost and a socket can die unseen. Watching again recovers a lost push and detects a dead socket. */
const QUIET_MS = 90_000;
const REWATCH_MS = 300_000;

/** The address is empty if the server has no socket. */
const url = document.querySelector("meta[name=socket]")?.getAttribute("content");

/**
 * @param {string} id
 * @param {object} listener
 * @param {string} [listener.token]
 * @param {boolean} [listener.changes] whether commits should say what their events changed
 * @param {string} [listener.screen] the language of the screen that each view should have
 * @param {() => number} listener.after gives the version of the last commit that the listener has
 * @param {(view: View) => unknown} listener.take
 * @param {(version: number) => unknown} listener.notify gets a version whose view must be fetched, or `Infinity` if none is known
 * @returns {() => void} stops listening
 */
export function listen(id, { token, changes, screen, after, take, notify }) {
  const stopped = new AbortController();
  /** @type {WebSocket | undefined} */
  let socket;
  /** The number of attempts since the last good answer. */
  let tries = 0;
  const last = { tried: 0, heard: 0 };

  function attempt() {
    last.tried = Date.now();
    tries += 1;
  }

  const watch = () => socket?.send(JSON.stringify({ watch: id, after: after(), token, changes, screen }));

  function connect() {
    disconnect();
    attempt();
    socket = url ? Object.assign(new WebSocket(url), { onopen: watch, onmessage: hear }) : undefined;
  }

  function disconnect() {
    const old = socket;
    if (!old) return;
    old.onmessage = null;
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  /** @param {MessageEvent<string>} message */
  function hear({ data }) {
    const { match_id, version, view, error } = JSON.parse(data);
    if (match_id !== id) return;
    last.heard = Date.now();
    // An error ends the watch. The GET that follows gets the same error, with words for the player.
    tries = error ? Math.max(tries, 1) : 0;
    if (view) take(view);
    else notify(version ?? Infinity);
  }

  function tick() {
    const since = (/** @type {number} */ time) => Date.now() - time;
    const alive = socket !== undefined && socket.readyState <= WebSocket.OPEN;
    if (connection.lost || !alive || tries > 1 || (tries === 1 && since(last.tried) > FIRST_ANSWER_MS)) notify(Infinity);
    if (!alive || tries > 0) {
      if (since(last.tried) > Math.min(TICK_MS * 2 ** tries, MAX_PAUSE_MS)) connect();
    } else if (since(last.tried) > REWATCH_MS || (since(last.heard) > QUIET_MS && !document.hidden)) {
      attempt();
      watch();
    }
  }

  // After a sleep a socket can look open and be dead.
  const wake = () => document.hidden || connect();

  const timer = setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", wake, stopped);
  addEventListener("online", wake, stopped);
  addEventListener("offline", () => notify(Infinity), stopped);
  connect();
  return () => {
    stopped.abort();
    clearInterval(timer);
    disconnect();
  };
}
