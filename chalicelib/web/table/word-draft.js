// A word list while the host works on it. The server reads the text; what the host removes or mends lies on top of that.

import { ask, asProblem, get, matchPath, Problem } from "../api.js";
import { redraw } from "../dom.js";
import { t } from "../language.js";

/** @import { Api, Controls, View } from "../types.js" */
/** @typedef {Api["ListedWord"]} Word */
/** @typedef {Api["StrayWord"]} Stray */
/** @typedef {Api["ListPreview"]} Preview */
/**
 * These fields are kept across a reload.
 * @typedef {object} Typed
 * @property {string} text
 * @property {Preview["column"]} column
 * @property {Preview["group"]} [group]
 * @property {[string, string[]][]} swaps each word that the host has removed or mended, with what stands in its place
 * @property {boolean} unsaved
 */

const PAUSE_MS = 400;
/** In Base64, a larger file would not fit in a request. */
const MAX_FILE = 520 * 1024;
/** @type {Preview} */
const NOTHING = {
  words: [],
  faults: [],
  strays: [],
  dropped: [],
  dropped_count: 0,
  columns: [],
  column: null,
  groups: [],
  group: null,
  text: null,
};

const tooLong = () => t("That is too long for a word list.", "単語リストには長すぎます。");

/** The choices and corrections that were made for one list do not apply to another. @param {string} text */
export const afresh = (text) => ({ text, column: null, group: null, swaps: [] });

export class WordDraft {
  preview = NOTHING;
  /** Why the match did not take the list, or why it could not be read. @type {string[]} */
  refusals = [];
  open = false;
  /** These say how a long list is filtered, and how much of it is shown. */
  sought = "";
  pages = 1;
  /** Until the match's own list has arrived, typing would replace it unseen. */
  loading = false;
  /** The match's list, as last seen. @type {Word[]} */
  #stored = [];
  #seenAt = 0;
  /** The input from which `preview` was made. */
  #previewed = "";
  #pause = 0;

  /** @param {string} name of the option @param {Typed} typed */
  constructor(name, typed) {
    this.name = name;
    this.typed = typed;
    this.open = typed.unsaved;
    if (typed.unsaved) this.read();
    else Object.assign(typed, afresh(""));
  }

  get swaps() {
    return new Map(this.typed.swaps);
  }

  /** The list that the match would get. A word keeps the notes that it has there, which a text cannot hold. */
  get words() {
    const [swaps, noted] = [this.swaps, new Map(this.#stored.map((entry) => [entry.word, entry]))];
    const swapped = this.preview.words.flatMap((entry) => swaps.get(entry.word)?.map((word) => ({ ...entry, word })) ?? entry);
    return [...new Map(swapped.map((entry) => [entry.word, { ...noted.get(entry.word), ...entry }])).values()];
  }

  get strays() {
    const swaps = this.swaps;
    return this.preview.strays.filter(({ word }) => !swaps.has(word));
  }

  get faults() {
    if (this.refusals.length || this.preview.faults.length) return [...this.refusals, ...this.preview.faults];
    const wordless = this.#previewed === this.#asked && this.typed.text.trim() && !this.preview.words.length;
    return wordless ? [t("No word was found in this text.", "単語が見つかりませんでした。")] : [];
  }

  /** @param {Partial<Typed>} change */
  change(change) {
    Object.assign(this.typed, change, { unsaved: true });
    this.refusals = [];
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.read(), PAUSE_MS);
  }

  /** @param {string} text */
  type(text) {
    const before = new Set(this.typed.text.split("\n").filter(Boolean));
    const edited = Math.abs(text.length - this.typed.text.length) === 1 || text.split("\n").some((line) => before.has(line));
    this.change(edited ? { text } : afresh(text));
  }

  /** Has the server decode and read a file, whose text can then be edited. @param {File} file */
  async upload(file) {
    if (file.size > MAX_FILE) throw new Problem({ detail: tooLong() });
    const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
    const preview = await ask("word-lists/preview", { file: btoa(bytes.join("")) });
    this.change(afresh(preview.text));
    this.#show(preview);
  }

  /** @param {string} word @param {string[] | null} others to stand in its place, or `null` to have it back */
  swap(word, others) {
    const swaps = this.typed.swaps.filter(([swapped]) => swapped !== word);
    this.change({ swaps: others ? [...swaps, [word, others]] : swaps });
  }

  /** Has the server read the current text, and updates the preview. */
  async read() {
    clearTimeout(this.#pause);
    while (this.#previewed !== this.#asked) {
      const asked = this.#asked;
      const { text, column, group } = this.typed;
      try {
        const preview = text.trim() ? await ask("word-lists/preview", { words: text, column, group }) : NOTHING;
        if (asked === this.#asked) this.#show(preview);
      } catch (error) {
        if (asked === this.#asked) return this.refuse(error);
      }
    }
  }

  /** @param {Word[]} words which the match now has @param {boolean} untouched since they were sent */
  saved(words, untouched) {
    this.#stored = words;
    this.typed.unsaved = !untouched;
  }

  /** @param {unknown} error */
  refuse(error) {
    const { errors, message, code } = asProblem(error);
    const said = code === "body_too_large" ? tooLong() : message;
    this.refusals = errors.length ? errors.map((fault) => fault.message) : [said];
    redraw();
  }

  /** Shows the match's list, which may have come from another device. @param {View} view @param {Controls} controls */
  async follow(view, controls) {
    const first = !this.#seenAt;
    if (!this.open || view.version === this.#seenAt || (this.typed.unsaved && !first)) return;
    this.#seenAt = view.version;
    this.loading ||= first && view.options[this.name] !== null && !this.typed.unsaved;
    try {
      const stored = view.options[this.name] === null ? [] : await this.#fetch(view, controls);
      if (JSON.stringify(stored) === JSON.stringify(this.#stored)) return;
      const preview = stored.length && !this.typed.unsaved ? await ask("word-lists/preview", { words: stored }) : NOTHING;
      const text = await asText(stored);
      if (view.version !== this.#seenAt || JSON.stringify(stored) === JSON.stringify(this.#stored)) return;
      this.#stored = stored;
      if (this.typed.unsaved) return;
      Object.assign(this.typed, afresh(text));
      this.#show(preview);
    } catch (error) {
      this.refuse(error);
    } finally {
      if (this.loading && view.version === this.#seenAt) {
        this.loading = false;
        redraw();
      }
    }
  }

  /** @param {View} view @param {Controls} controls @returns {Promise<Word[]>} */
  async #fetch(view, controls) {
    return (await get(`${matchPath(view.match_id)}/options`, controls.token)).options[this.name] ?? [];
  }

  get #asked() {
    return `${this.typed.column} ${this.typed.group} ${this.typed.text}`;
  }

  /** @param {Preview} preview */
  #show(preview) {
    this.preview = preview;
    this.#previewed = this.#asked;
    redraw();
  }
}

/**
 * A text to edit: one word a line, under a header if the first word would be taken for one.
 * @param {Word[]} words
 */
async function asText(words) {
  const quoted = (/** @type {string} */ word) => (/[",;|、，；]|^#/.test(word) ? `"${word.replaceAll('"', '""')}"` : word);
  const lines = words.map(({ word }) => quoted(word.replace(/&(?=#?\w+;)/g, "&#38;")));
  const top = lines.slice(0, 2).join("\n");
  const headless = !top || !(await ask("word-lists/preview", { words: top })).dropped_count;
  return (headless ? lines : [t("word", "単語"), ...lines]).join("\n");
}
