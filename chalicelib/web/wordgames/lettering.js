// Fitting a word of up to 32 characters onto a card that may be 60 pixels wide.

import { letters } from "../language.js";

/** @import { View } from "../types.js" */

/** Narrow faces first, for Latin capitals. */
export const LETTERING = `"Avenir Next Condensed", sans-serif-condensed, "Arial Narrow", "Liberation Sans Narrow", system-ui`;

/** A card's room for its word, in pixels, and the size at which a word is large enough. cards.css scales from these. */
const ROOMS = { phone: { across: 60, down: 44, enough: 16 }, desk: { across: 116, down: 52, enough: 22 } };
const LINE_HEIGHT = 1.1;
/** How much larger a word must get for it to be worth breaking anywhere but between its pieces. */
const WORTH_BREAKING = 1.45;
/** Japanese lettering is narrowed, as on a sign, by this much at most, and only to keep it at this many pixels. */
const SQUEEZE = { most: 0.66, upTo: 13 };
const JAPANESE = /[\u2e80-\uffff]/;
/** A longer Japanese word could not be read on one line, so it may break between any of its syllables. */
const MAX_UNBROKEN = 8;
const SYLLABLES = /[\u2e80-\u{10ffff}][ぁぃぅぇぉっゃゅょァィゥェォッャュョー々・]*|[^\u2e80-\u{10ffff}]+/gu;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = `700 100px ${LETTERING}`;

/** @type {Map<string, Record<string, number>>} */
const fitted = new Map();

/**
 * A word's `lang`, by which a browser chooses between the Japanese, Chinese and Korean forms of a character.
 * @param {string} word @param {View} view
 */
export const languageOf = (word, { options: { language } }) =>
  JAPANESE.test(word) && language !== "zh" && language !== "ko" ? "ja" : language;

/** The width of a text, in em. @param {string} text */
export const width = (text) => ruler.measureText(text).width / 100;

/**
 * Splits a word where a line may end: at its spaces and hyphens, or in Japanese between the words of a compound.
 * @param {string} word
 */
export function pieces(word) {
  if (!JAPANESE.test(word) || !Intl.Segmenter) return word.match(/[^ -]+[ -]*|[ -]+/g) ?? [];
  return [...new Intl.Segmenter("ja", { granularity: "word" }).segment(word)].flatMap(({ segment }) =>
    segment.length > MAX_UNBROKEN ? (segment.match(SYLLABLES) ?? []) : segment,
  );
}

/** For each room, the lines on which a word is largest, their measure in em, and how far they are narrowed. @param {string} word */
export function fit(word) {
  if (!fitted.has(word)) {
    const desk = Object.entries(best(word, ROOMS.desk)).map(([name, value]) => [`desk-${name}`, value]);
    fitted.set(word, { ...best(word, ROOMS.phone), ...Object.fromEntries(desk) });
  }
  return /** @type {Record<string, number>} */ (fitted.get(word));
}

/** @param {string} word @param {typeof ROOMS.phone} room */
function best(word, { across, down, enough }) {
  const parts = pieces(word);
  const unbroken = Math.max(0, ...parts.map((part) => width(part.trimEnd())));
  let [found, most] = [{ measure: 1, lines: 1, squeeze: 1 }, 0];
  for (let tenths = 10; tenths <= 160; tenths += 1) {
    const measure = tenths / 10;
    const lines = wrap(parts, measure);
    const whole = measure >= unbroken;
    const squeeze = whole && JAPANESE.test(word) ? Math.min(1, Math.max(SQUEEZE.most, across / measure / SQUEEZE.upTo)) : 1;
    const size = Math.min(across / measure / squeeze, down / (lines * LINE_HEIGHT), enough);
    const merit = whole ? size * squeeze ** 0.25 : size / WORTH_BREAKING;
    if (merit > most || (merit === most && lines < found.lines)) [found, most] = [{ measure, lines, squeeze }, merit];
  }
  return found;
}

/** How many lines a browser will make. @param {string[]} parts @param {number} measure */
function wrap(parts, measure) {
  const lines = [""];
  const fits = (/** @type {string} */ more) => width((lines.at(-1) + more).trimEnd()) <= measure;
  for (const piece of parts) {
    if (lines.at(-1) && !fits(piece)) lines.push("");
    for (const part of fits(piece) ? [piece] : letters(piece)) {
      if (lines.at(-1) && !fits(part)) lines.push("");
      lines[lines.length - 1] += part;
    }
  }
  return lines.length;
}
