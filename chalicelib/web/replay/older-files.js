// Reading the replay files of earlier releases, which lack `changes` and perhaps `text`. A new game needs nothing here.

import { ask } from "../api.js";

/** @import { Frame, Game, Player, Replay, View } from "../types.js" */
/** @import { Codenames } from "../games/codenames/types.js" */
/** @import { Duet } from "../games/duet/types.js" */
/** @import { TimeBomb } from "../games/timebomb/types.js" */

/** A batch stays within the server's limits on one request. */
const BATCH = { bytes: 200_000, frames: 500 };

/** @param {Frame} frame */
function publicPart({ events, view: { game, status, players, requests, table, outcome } }) {
  return { events, view: { game, status, players, requests, table, outcome } };
}

/** Has the server fill in each missing `text` and `verdict`, from what was public in each frame. @param {Frame[]} frames */
export async function addCaptions(frames) {
  if (frames.every(({ events }) => events.every(({ text }) => text))) return;
  const parts = frames.map(publicPart);
  const sizes = parts.map((part) => new Blob([JSON.stringify(part)]).size);
  for (let done = 0; done < frames.length; ) {
    // Names come from the frame before, so each batch begins with the last of the one before it.
    const first = Math.max(done - 1, 0);
    let [end, bytes] = [done + 1, sizes[first] + sizes[done]];
    while (end - first < BATCH.frames && bytes + sizes[end] < BATCH.bytes) bytes += sizes[end++];
    const worded = (await ask("captions", { frames: parts.slice(first, end) })).frames;
    for (; done < end; done++) {
      const { texts, verdict } = worded[done - first];
      for (const [place, event] of frames[done].events.entries()) event.text = texts[place];
      frames[done].view.verdict = verdict;
    }
  }
}

/**
 * Where such a file keeps a seat's secret. These describe files that will never change, and not the games as they are.
 * @type {Record<string, (view: View<any>, player: Player<any>) => unknown>}
 */
const SECRET_IN_FILE = {
  /** @param {View<Codenames>} view @param {Player<Codenames>} player */
  codenames: ({ reveal }, { seat }) => (seat?.role === "spymaster" ? reveal : null),
  /** @param {View<Duet>} view @param {Player<Duet>} player */
  duet: ({ reveal }, { seat }) => reveal && seat && { key: reveal.keys[seat.side] },
  /** @param {View<TimeBomb>} view */
  timebomb({ table, reveal }, { id }) {
    if (!reveal) return null;
    const hand = { defuse: 0, boom: 0, silence: 0 };
    for (const [card, wire] of reveal.hands[id].entries()) if (table.hands[id][card] === null) hand[wire] += 1;
    return { role: reveal.roles[id], hand };
  },
};

/**
 * Such a file shows only where each commit ended, so all that a commit changed goes with its last move.
 * @param {Replay} replay @param {Game} game @returns {Frame[]}
 */
export const withChanges = (replay, game) =>
  replay.frames.map((frame) => {
    const { events, view, changes } = frame;
    if (changes || !view.table) return frame;
    const secrets = Object.fromEntries(view.players.map((player) => [player.id, SECRET_IN_FILE[replay.game]?.(view, player)]));
    const all = Object.entries({ table: view.table, reveal: view.reveal, secrets }).map(([key, value]) => ({
      path: [key],
      value,
    }));
    const move = Math.max(
      events.findLastIndex((event) => game.pace(event, view.table)),
      0,
    );
    return { ...frame, changes: events.map((_, place) => (place === move ? all : [])) };
  });
