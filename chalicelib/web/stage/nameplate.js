// A name on one line, where there may be no room for all of it.

import { h } from "../dom.js";
import { letters } from "../language.js";

/** The first few letters always show, so a shared beginning this short hides nothing. */
const KEPT = 3;
/** The letters from here on are about as wide as they are high. */
const FULL_WIDTH = "\u1100";

/**
 * The beginning that a name shares with another is shortened first, so that what tells the two apart stays in view.
 * @param {string} name @param {string[]} [names] everybody's
 */
export function nameplate(name, names = []) {
  const own = letters(name);
  const sharedWith = (/** @type {string} */ other) => {
    const theirs = letters(other);
    return own.findLastIndex((_, end) => own.slice(0, end).every((letter, place) => letter === theirs[place]));
  };
  const shared = Math.max(0, ...names.filter((other) => other !== name && other.startsWith(own[0])).map(sharedWith));
  const parts = shared > KEPT ? [own.slice(0, shared), own.slice(shared)] : [own];
  return h(
    "span.nameplate",
    { vars: { ems: own.reduce((sum, letter) => sum + (letter < FULL_WIDTH ? 0.7 : 1), 0) } },
    parts.map((part) => h("span", {}, part.join(""))),
  );
}
