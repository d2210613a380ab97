// Fitting a word of up to 32 characters onto a card that may be 60 pixels wide.

import { letters } from "../language.js";

/** Narrow faces first, for Latin capitals. */
export const LETTERING = `"Avenir Next Condensed", sans-serif-condensed, "Arial Narrow", "Liberation Sans Narrow", system-ui`;

/** A card's room for its word, in pixels, and the size at which a word is large enough. cards.css scales from these. */
const ROOMS = { phone: { across: 60, down: 44, enough: 16 }, desk: { across: 116, down: 52, enough: 22 } };
const LINE_HEIGHT = 1.1;
/** How much larger a word must get for it to be worth breaking. Japanese may break anywhere, so it breaks sooner. */
const WORTH_BREAKING = { japanese: 1.2, other: 1.45 };
/** Where a line may end without breaking a word. Small kana and ー never begin a line. */
const PIECES = /[\u2e80-\uffff][ぁぃぅぇぉっゃゅょァィゥェォッャュョー々・]*|[^ \u2e80-\uffff-]+[ -]*|./gu;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = `700 100px ${LETTERING}`;

/** @type {Map<string, Record<string, number>>} */
const fitted = new Map();

/** The width of a text, in em. @param {string} text */
export const width = (text) => ruler.measureText(text).width / 100;

/** For each room, the lines on which a word is largest, and their measure in em. @param {string} word */
export function fit(word) {
  if (!fitted.has(word)) {
    const [phone, desk] = [best(word, ROOMS.phone), best(word, ROOMS.desk)];
    fitted.set(word, { measure: phone.measure, lines: phone.lines, "desk-measure": desk.measure, "desk-lines": desk.lines });
  }
  return /** @type {Record<string, number>} */ (fitted.get(word));
}

/** @param {string} word @param {typeof ROOMS.phone} room */
function best(word, { across, down, enough }) {
  const japanese = /[\u2e80-\uffff]/.test(word);
  const unbroken = Math.max(
    ...word
      .replace(/-(?=[^ ])/g, "- ")
      .split(" ")
      .map(width)
      .concat(0),
  );
  let found = { measure: 1, lines: 1, merit: 0 };
  for (let tenths = 10; tenths <= 160; tenths += 1) {
    const measure = tenths / 10;
    const lines = wrap(word, measure);
    const size = Math.min(across / measure, down / (lines * LINE_HEIGHT), enough);
    const merit = size / (measure >= unbroken ? 1 : WORTH_BREAKING[japanese ? "japanese" : "other"]);
    if (merit > found.merit || (merit === found.merit && lines < found.lines)) found = { measure, lines, merit };
  }
  return found;
}

/** How many lines a browser will make. @param {string} word @param {number} measure */
function wrap(word, measure) {
  const lines = [""];
  const fits = (/** @type {string} */ more) => width((lines.at(-1) + more).trimEnd()) <= measure;
  for (const piece of word.match(PIECES) ?? []) {
    if (lines.at(-1) && !fits(piece)) lines.push("");
    for (const part of fits(piece) ? [piece] : letters(piece)) {
      if (lines.at(-1) && !fits(part)) lines.push("");
      lines[lines.length - 1] += part;
    }
  }
  return lines.length;
}
