// How to play: those paragraphs and briefings of the server's that hold at this table.

import { h } from "../dom.js";
import { listing } from "../folders.js";
import { say } from "../language.js";

/** @import { Api, View } from "../types.js" */

/** @param {View} view @returns {(entry: Pick<Api["RulesParagraph"], "when">) => boolean} */
function holdsIn({ options, table, players, you, secret }) {
  // The table overrides the options, because it knows what `auto` turned out to be.
  const facts = Object.assign(
    {},
    options,
    table,
    { players: players.length },
    players.find(({ id }) => id === you)?.seat,
    secret,
  );
  return ({ when }) =>
    Object.entries(when).every(([fact, values]) => !(fact in facts) || values.some((value) => value === facts[fact]));
}

/** A replay file may be of a game that this server does not list. @param {View} view */
export const ownBriefing = (view) => listing(view.game)?.briefings.find(holdsIn(view));

/** @param {View} view */
export const rules = (view) =>
  h(
    "ol.rules",
    {},
    listing(view.game)
      .rulebook.filter(holdsIn(view))
      .map(({ text }) => h("li", {}, say(text))),
  );
