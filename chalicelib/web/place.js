// Where a link leads: a room with its current match, or one match by itself.

import { asProblem, get, matchPath, roomPath } from "./api.js";
import { listen } from "./push.js";

/** @import { Room, View } from "./types.js" */

const RETRY_MS = 2000;

/** Opens the same address afresh, as after a change of seat. */
export const reopen = () => dispatchEvent(new Event("hashchange"));

/** Opens an address in place of this one, which it may equal. @param {string} address */
export function goTo(address) {
  history.replaceState(null, "", `#${address}`);
  reopen();
}

/** @param {Pick<View, "status">} view */
export const isOver = ({ status }) => status === "finished" || status === "aborted";

/** The address in a link, without the 。 or the bracket that a sentence put after it. @param {string} text */
export function addressIn(text) {
  const asFragment = text.replace(/\/replays\/(\w{12})\/?(\?)?/, (_, id, query) => `#replay=${id}${query ? "&" : ""}`);
  return /#((?:room|match|replay)=\w{12}(?![\w-])(?:&[\w=&.-]*[\w-])?)/.exec(asFragment)?.[1];
}

/** The replay that the page's path names, as an address, or `null` on the page at the site's root. */
export function replayInPath() {
  const [, id] = location.pathname.slice(new URL(document.baseURI).pathname.length).split("/");
  return id ? new URLSearchParams([["replay", id], ...new URLSearchParams(location.search)]) : null;
}

/** Turns a 404 into `null`. @template T @param {Promise<T>} answer */
export const unlessGone = (answer) =>
  answer.catch((error) => {
    if (asProblem(error).status !== 404) throw error;
    return null;
  });

/** @type {Room | null} */
let justJoined = null;

/** Leaves a room for the page that opens next, which then need not ask for it again. @param {Room} room */
export function noteJoined(room) {
  justJoined = room;
}

/** @param {string} id @returns {Promise<Room>} */
export async function roomOf(id) {
  const known = justJoined;
  justJoined = null;
  return known?.room_id === id ? known : get(roomPath(id));
}

export class Place {
  #stop = () => {};
  #closed = false;
  #following = false;

  /** @param {Room | null} room @param {View | null} view `null` if the room's match has been erased */
  constructor(room, view) {
    this.room = room;
    this.view = view;
  }

  /** The part of the place's invitation that follows the `#`. */
  get address() {
    return this.room ? `room=${this.room.room_id}` : `match=${this.view?.match_id}`;
  }

  /** The place's route in the API. */
  get path() {
    return this.room ? roomPath(this.room.room_id) : matchPath(this.view?.match_id ?? "");
  }

  /** Keeps `room` and `view` up to date from now on, as a spectator. A second call does nothing. @param {() => unknown} changed */
  follow(changed) {
    if (this.#following) return;
    this.#following = true;
    this.#listen(changed);
    if (this.room && (!this.view || isOver(this.view))) this.#look(changed);
  }

  close() {
    this.#closed = true;
    this.#stop();
  }

  /** @param {() => unknown} changed */
  #listen(changed) {
    this.#stop();
    const { room, view } = this;
    if (this.#closed) return;
    // Nothing is pushed while a room is between two matches, and for a moment the room may still name the old one.
    if (!view || (room && view.rematch)) {
      const timer = setInterval(() => this.#look(changed), RETRY_MS);
      this.#stop = () => clearInterval(timer);
    } else {
      const after = () => this.view?.version ?? 0;
      this.#stop = listen(view.match_id, {
        after,
        take: (pushed) => pushed.version <= after() || this.#look(changed, pushed),
        notify: (version) => version <= after() || this.#look(changed),
      });
    }
  }

  /** @param {() => unknown} changed @param {View} [known] its match's view, if that need not be fetched */
  async #look(changed, known) {
    const before = this.view?.match_id;
    try {
      const { room, view } = await this.#fetch(known);
      const same = view?.match_id === this.view?.match_id;
      const overtaken = same ? (view?.version ?? 0) < (this.view?.version ?? 0) : this.view?.match_id !== before;
      if (this.#closed || overtaken) return;
      const movedOn = !same || view?.rematch !== this.view?.rematch;
      Object.assign(this, { room, view });
      if (movedOn) this.#listen(changed);
      await changed();
    } catch (error) {
      if (asProblem(error).endsThePage && !this.#closed) reopen();
    }
  }

  /** @param {View} [known] @returns {Promise<{ room: Room | null, view: View | null }>} */
  async #fetch(known) {
    if (!this.room) return { room: null, view: known ?? (await get(this.path)) };
    const view = known ?? (this.view && (await unlessGone(get(matchPath(this.view.match_id)))));
    if (view && !isOver(view)) return { room: this.room, view };
    const room = await get(this.path);
    const moved = room.match_id !== (this.view?.match_id ?? this.room.match_id);
    return { room, view: moved ? await unlessGone(get(matchPath(room.match_id))) : view };
  }
}
