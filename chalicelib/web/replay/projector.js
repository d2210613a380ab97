// Moving through a replay. A step forward plays the events up to the next stop; every other move cuts straight to a stop.

import { sleep } from "../api.js";
import { redraw } from "../dom.js";
import { isPlain, loadCatalogue } from "../folders.js";
import { replayLink } from "../stage/result.js";
import { Stage } from "../stage/stage.js";
import { fetchScreens } from "./screens.js";

/** @import { Reel } from "./reel.js" */

const CAPTION_MS = 900;
const REST_MS = 1100;

export class Projector {
  as = "all";
  /** The viewpoint last asked for, which may still be on its way. */
  wanted = "all";
  /** This is set while the replay plays by itself. @type {object | null} */
  autoplay = null;

  /** @param {Reel} reel @param {string | null} address a stop's `address`. Without one, the replay opens at the start of play. */
  constructor(reel, address) {
    this.reel = reel;
    this.stops = reel.stopsAs(this.as);
    this.last = this.stops.length;
    this.start = this.stops.findIndex(({ view }) => view.table) + 1 || 1;
    const [version, part] = (address ?? "").split(".").map(Number);
    const named = this.stops.findLastIndex((stop) => (stop.version - version || stop.part - (part || 1)) <= 0) + 1;
    /** The number of the stop on show, from 1. */
    this.at = version ? this.#within(named) : this.start;
    this.stage = new Stage(reel.game, this.stop.view);
  }

  get stop() {
    return this.stops[this.at - 1];
  }

  /** Names the stop on show in a link: `12` is the first stop of version 12, and `12.2` is the second. */
  get address() {
    const { version, part } = this.stop;
    return part > 1 ? `${version}.${part}` : String(version);
  }

  /** The link to the stop on show, from this viewpoint. */
  get link() {
    return replayLink(this.reel.replay.match_id, `?${new URLSearchParams({ at: this.address, as: this.as })}`);
  }

  /** The number of the stop that shows an event. @param {number} version @param {number} place its index in its commit */
  stopOf(version, place) {
    return this.stops.findIndex((stop) => stop.version === version && stop.shots.some(({ line }) => line.place === place)) + 1;
  }

  /** The number of the stop that shows a version's move: its last, unless the cards were dealt again by then. @param {number} version */
  stopOfMove(version) {
    const own = this.stops.filter((stop) => stop.version === version);
    const deal = (/** @type {typeof own[0]} */ { view }) => view.table && this.reel.game.deal?.(view);
    const shown = own.findLast((stop) => stop.view.outcome || deal(stop) === deal(own[0]));
    return shown ? this.stops.indexOf(shown) + 1 : this.last;
  }

  /** @param {number} at */
  goTo(at) {
    this.autoplay = null;
    this.#cut(at);
  }

  step() {
    this.autoplay = null;
    return this.#advance();
  }

  async toggleAutoplay() {
    if (this.autoplay) return this.goTo(this.at);
    const run = {};
    this.autoplay = run;
    if (this.at === this.last) this.#cut(this.start);
    while (this.autoplay === run && this.at < this.last) {
      await this.#advance();
      if (this.at < this.last) await sleep(REST_MS * (isPlain(this.stop.view.game) ? this.stop.shots.length : 1));
    }
    if (this.autoplay === run) this.autoplay = null;
    redraw();
  }

  /** @param {string} as */
  async seeAs(as) {
    const { replay, linkable } = this.reel;
    this.wanted = as;
    // The catalogue says how a seat wins. The replay does without it if it fails, and a file asks no server.
    if (linkable && as !== "all") loadCatalogue().then(redraw, () => {});
    try {
      await fetchScreens(replay, as);
      if (this.wanted !== as) return;
      this.stops = this.reel.stopsAs(as);
      this.as = as;
      this.#cut(this.at);
    } finally {
      if (this.wanted === as) this.wanted = this.as;
    }
  }

  async #advance() {
    this.#cut(this.at);
    if (this.at === this.last) return;
    const before = this.stop.view;
    this.at += 1;
    const { shots, view } = this.stop;
    // A commit has only one screen, so a game that is drawn from screens tells all of the commit's events at once.
    const dwell = shots.length > 1 && !isPlain(view.game) ? CAPTION_MS : 0;
    await this.stage.play(this.reel.game, before.table ? before : view, shots, view, () => dwell);
  }

  /** @param {number} at */
  #cut(at) {
    this.at = this.#within(at);
    this.stage.cut(this.reel.game, this.stop.view);
  }

  /** @param {number} at */
  #within(at) {
    return Math.min(Math.max(at, 1), this.last);
  }
}
