// Japanese or English. Each of the page's own sentences is written in both, where it is used.

import { device } from "./device.js";

const preferred = navigator.languages.find((tag) => /^(ja|en)\b/.test(tag)) ?? "en";

let chosen = device.get("language", preferred.slice(0, 2));
document.documentElement.lang = chosen;

export const language = () => chosen;

export function switchLanguage() {
  chosen = chosen === "ja" ? "en" : "ja";
  document.documentElement.lang = chosen;
  device.set("language", chosen);
  dispatchEvent(new Event("languagechange"));
}

/** @param {string} en @param {string} ja */
export const t = (en, ja) => (chosen === "ja" ? ja : en);

/** Picks the reader's language from a text that the server gave in both. @param {{ en: string, ja: string }} text */
export const say = ({ en, ja }) => t(en, ja);

/** A name in a Japanese sentence. @param {string} name */
export const san = (name) => (/さん$/.test(name) ? name : `${name}さん`);

/**
 * A player's name, with 🤖 before a computer's or a bot's so that it cannot pass for a person's.
 * @param {{ name: string, computer?: boolean, bot?: boolean }} player
 */
export const marked = ({ name, computer, bot }) => (computer || bot ? `🤖${name}` : name);

/** Folds a name for comparison, nearly as the server does. @param {string} name */
export const folded = (name) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

/** @param {string | number} time */
export const dayAndTime = (time) =>
  new Date(time).toLocaleString(language(), { month: "short", day: "numeric", hour: "numeric", minute: "numeric" });

/** Rounding must not make a near thing look certain. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** @param {string[]} items */
export const list = (items) => items.join(t(", ", "、"));

/**
 * Splits a text into the letters that a reader sees, so that a flag is one. Firefox before 125 cannot do that.
 * @param {string} text
 */
export const letters = (text) =>
  Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment) : [...text];

/** A number with its English noun, in the singular or the plural. @param {number} count @param {string} one */
export const some = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
