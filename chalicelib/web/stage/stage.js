// What is on show, at the table and in a replay. Events play one by one, each with the view that it left.

import { redraw } from "../dom.js";
import { t } from "../language.js";
import { caption, namesIn } from "./lines.js";

/** @import { Controls, Game, Name, Scene, View } from "../types.js" */
/** @import { Line } from "./lines.js" */
/** @typedef {{ line: Line, view: View }} Shot An event, with the view that it left. */
/** @typedef {{ line: Line, teaser?: (name: Name) => string }} Now The event on show. */

/** The teaser of a move that the clock forced, which was nobody's choice. */
const byChance = () => t("Time is up, so chance decides…", "時間切れなので、ランダムに選ばれます……");

/** @param {View} view @returns {View} */
const publicPart = ({ screen, ...view }) => ({
  ...view,
  you: null,
  secret: null,
  legal_actions: [],
  screen: screen && { ...screen, parts: screen.parts.filter((part) => !part.private && part.type !== "buttons") },
});

export class Stage {
  /** The seats that share this device. While there are any, scenes show only what is public. @type {string[]} */
  sharedBy = [];
  /** @type {Now | null} */
  #now = null;
  /** The first of the events being played that has not changed the table yet. @type {Line | undefined} */
  #next;
  #run = 0;
  /** @type {((value?: unknown) => void) | undefined} */
  #wake;
  #paused = false;
  /** @type {((value?: unknown) => void) | undefined} */
  #resume;
  #changes = new EventTarget();

  /** @param {Game} game @param {View} view */
  constructor(game, view) {
    this.game = game;
    this.view = view;
  }

  get playing() {
    return this.#now !== null;
  }

  /** Whether the table on show is still from before this event. @param {Pick<Line, "version" | "place">} line */
  isBefore({ version, place }) {
    const next = this.#next ?? { version: this.view.version + 1, place: 0 };
    return version > next.version || (version === next.version && place >= next.place);
  }

  /** Goes straight to a view, breaking off whatever is playing. @param {Game} game @param {View} view */
  cut(game, view) {
    this.#run += 1;
    this.#wake?.();
    this.#now = null;
    this.#next = undefined;
    this.game = game;
    this.#show(view);
    redraw();
  }

  /** @param {View} view */
  #show(view) {
    this.view = view;
    this.#changes.dispatchEvent(new Event("change"));
  }

  /** @param {(view: View) => boolean} isOnShow */
  async until(isOnShow) {
    while (!isOnShow(this.view)) await new Promise((wake) => this.#changes.addEventListener("change", wake, { once: true }));
  }

  /**
   * @param {Game} game
   * @param {View} before
   * @param {Shot[]} shots
   * @param {View} after the view to end on
   * @param {(line: Line) => number} dwell how long to dwell on an event that has only a caption
   */
  async play(game, before, shots, after, dwell) {
    this.cut(game, before);
    for (const [place, { line, view }] of shots.entries()) {
      const { suspense, weight = 1, ms = weight * dwell(line) } = game.pace(line.event, view.table) ?? {};
      const teaser = shots[place - 1]?.line.event.type === "time_called" ? byChance : suspense?.teaser;
      this.#next = line;
      if (suspense && !(await this.#hold({ line, teaser }, suspense.ms))) return;
      this.#next = { ...line, place: line.place + 1 };
      this.#show(view);
      if (ms > 0 && !(await this.#hold({ line }, ms))) return;
    }
    this.cut(game, after);
  }

  /** While the stage is paused, the event on show stays. @param {boolean} paused */
  pause(paused) {
    this.#paused = paused;
    if (!paused) this.#resume?.();
  }

  /** Keeps an event on show for a while. Returns false if that was broken off. @param {Now} now @param {number} ms */
  async #hold(now, ms) {
    const run = this.#run;
    this.#now = now;
    redraw();
    await new Promise((wake) => {
      this.#wake = wake;
      setTimeout(() => {
        if (this.#paused && run === this.#run) this.#resume = wake;
        else wake(undefined);
      }, ms);
    });
    return run === this.#run;
  }

  /** @param {Controls | null} controls @returns {Scene} */
  scene(controls) {
    const showing = this.#now && { event: this.#now.line.event, teasing: Boolean(this.#now.teaser) };
    const scene = { view: this.view, name: namesIn(this.game, this.view), showing, controls };
    return this.sharedBy.length > 0 ? { ...scene, view: publicPart(this.view), controls: null } : scene;
  }

  /** The caption of what is playing, if anything is. */
  caption() {
    if (!this.#now) return null;
    return this.#now.teaser?.(namesIn(this.game, this.view)) ?? caption(this.#now.line);
  }

  get yourTurn() {
    const { status, you, waiting_for } = this.view;
    return status === "playing" && !this.playing && waiting_for.some((seat) => seat === you || this.sharedBy.includes(seat));
  }
}
