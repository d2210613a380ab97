// The 25 words and the clues. A card's identity is drawn only from what its viewer was sent.

import { h } from "../dom.js";
import { letters, list, san, t } from "../language.js";
import { steer } from "../stage/keyboard.js";
import { nameplate } from "../stage/nameplate.js";
import { button, panel, spoken } from "../widgets.js";
import { tapOn } from "./dock.js";
import { fit, LETTERING, languageOf, pieces, width } from "./lettering.js";
import { countText, identityName, mark, wordTag } from "./pieces.js";

/** @import { Child, Scene, View } from "../types.js" */
/** @import { Identity, Said, WordGame } from "./types.js" */
/** @typedef {{ identity?: Identity | null, covered: boolean, badges?: Child, remarks?: string[] }} Face `remarks` speak the badges. */

/** @param {Scene<WordGame>} scene @param {(card: number) => Face} faceOf */
export const grid = (scene, faceOf) =>
  h(
    "div.grid",
    { role: "group", "aria-label": t("The board", "盤面"), onkeydown: scene.controls && steer },
    scene.view.table.cards.map((_, card) => wordCard(scene, card, faceOf(card))),
  );

/** @param {Scene<WordGame>} scene @param {number} card @param {Face} face */
function wordCard(scene, card, { identity, covered, badges, remarks = [] }) {
  const { view, name, controls, showing } = scene;
  const { word } = view.table.cards[card];
  const pointing = Object.keys(view.table.suggestions)
    .filter((player) => view.table.suggestions[player] === card)
    .map(name);
  const tap = controls && tapOn(controls, card, covered);
  const spotlit = showing && "card" in showing.event && showing.event.card === card;
  const told = [
    identity && identityName(identity),
    covered && t("covered", "めくられています"),
    ...remarks,
    pointing.length > 0 && t(`suggested by ${list(pointing)}`, `${list(pointing.map(san))}が提案中`),
  ].filter((part) => typeof part === "string");
  const props = {
    class: [
      identity,
      covered && "covered",
      fit(word).lines === 1 && "short",
      tap?.chosen && "chosen",
      spotlit && (showing.teasing ? "trembling" : "turned"),
    ],
    vars: { ...fit(word), lettering: LETTERING },
  };
  const pointers = pointing.length > 1 ? `${letters(pointing[0]).slice(0, 2).join("")} +${pointing.length - 1}` : pointing[0];
  const face = [
    identity && mark(identity),
    h(
      "span.word",
      { lang: languageOf(word, view) },
      pieces(word).map((piece, place) => [place > 0 && h("wbr"), piece]),
    ),
    badges,
    told.length > 0 && spoken(`(${list(told)})`),
    pointers &&
      h(
        "span.pointing",
        { "aria-hidden": true },
        nameplate(
          pointers,
          view.players.map(({ id }) => name(id)),
        ),
      ),
  ];
  return controls ? button(".card", tap?.act, face, { ...props, "aria-pressed": tap?.chosen }) : h("div.card", props, face);
}

/** Draws a text where the clue would stand. @param {string} text */
export const unsaid = (text) => h("p.clue.unsaid", {}, text);

/** @param {View["status"]} status @param {Said | null} clue @param {number | null} guessesLeft */
export function runningClue(status, clue, guessesLeft) {
  if (status !== "playing") return unsaid(t("Match over", "試合終了"));
  if (!clue) return unsaid(t("Waiting for a clue", "ヒント待ち"));
  const free =
    clue.count === 0
      ? t("none of ours; guess freely", "味方に関係なし・回答は無制限")
      : t("any number of guesses", "何回でも回答できます");
  return h(
    "p.clue",
    { key: clue.word },
    h(
      "span",
      {},
      spoken(t("Clue: ", "ヒント：")),
      h("strong", { class: width(clue.word) > 9 && "long" }, clue.word),
      " ",
      h("b", {}, countText(clue.count)),
    ),
    h("small", {}, guessesLeft === null ? free : t(`guesses left: ${guessesLeft}`, `回答はあと${guessesLeft}回`)),
  );
}

/** @param {{ word: string }[]} cards @param {Identity} identity @param {View} view */
export const wordList = (cards, identity, view) =>
  h(
    "ul.tags",
    { "aria-label": identityName(identity) },
    cards.map(({ word }) => h("li", {}, wordTag(word, identity, view))),
  );

/**
 * The teams, side by side. Its `crowd` is the side of a square of all their names, in letters, by which the big screen sizes them.
 * @param {View} view @param {Child[]} teams
 */
export const crews = ({ players }, teams) =>
  h("div.crews", { vars: { crowd: Math.sqrt(width(list(players.map(({ name }) => name)))) } }, teams);

/** @param {Child[]} entries the oldest first */
export const cluesSoFar = (entries) =>
  entries.length > 0 && panel(t("Clues so far", "これまでのヒント"), h("ol.entries", { reversed: true }, entries.reverse()));
