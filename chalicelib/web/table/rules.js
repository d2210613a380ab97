// How to play: those paragraphs of the server's rulebook that hold at this table.

import { h } from "../dom.js";
import { listing } from "../folders.js";
import { say } from "../language.js";

/** @param {import("../types.js").View} view */
export function rules({ game, options, table, players }) {
  // The table overrides the options, because it knows what `auto` turned out to be.
  const facts = Object.assign({}, options, table, { players: players.length });
  const holding = listing(game).rulebook.filter(({ when }) =>
    Object.entries(when).every(([fact, values]) => !(fact in facts) || values.some((value) => value === facts[fact])),
  );
  return h(
    "ol.rules",
    {},
    holding.map(({ text }) => h("li", {}, say(text))),
  );
}
