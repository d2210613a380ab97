// The server's analysis of a match that is over. It takes a moment, so nothing waits for it before drawing.

import { asProblem, get, matchPath } from "../api.js";
import { redraw } from "../dom.js";

/** @import { Analysis } from "../types.js" */

export class Analyst {
  /** @type {Analysis | null} */
  analysis = null;
  failed = false;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.answered = this.ask();
  }

  async ask() {
    this.failed = false;
    try {
      this.analysis = await get(`${matchPath(this.id)}/analysis`);
    } catch (error) {
      asProblem(error);
      this.failed = true;
    }
    redraw();
  }
}

/** @type {Analyst | undefined} */
let latest;

/** The result screen and the replay that follows it share one request. @param {string} id */
export function analystOf(id) {
  if (latest?.id !== id) latest = new Analyst(id);
  return latest;
}
